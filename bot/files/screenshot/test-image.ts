export const TEST_TEXT = "podmedic can read";

/** A PNG of that text. It is stored, not drawn, because a container may have no fonts. */
export const TEST_IMAGE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAMgAAAAaAgMAAACPwPspAAAADFBMVEX9/f0YGBiHh4fFxcUeQ2qPAAAACXBIWXMAAAsTAAALEwEAmpwYAAAB" +
    "jElEQVQ4y+2UMUvDQBTHXy6kcMPRpV8h3urSVHBoPkIGk4a20lsUqmAPxKGTWd06NNahQ0Fc2qUgDg5C1n6AQD+BLg4uDg6CL5cmLdIidRSP" +
    "I/zfy/uR93/HBeB/qfW6VPsbSqbf4uFS8fWELjYje9sj8AOid30IJfGGPJz5EAtUFQgF6K4Mm9qDA3DoxIK5EWtkCPGuSd2n3abZPh6Q+g1t" +
    "N7l2MgJ2Jk8HWr0P4N02+vRRlu9yxDGYXTKgaRKnoNkcFacBgIHvLE3iKHzMAjglLUcEnQWc45x0YdDI2kGlyrHn97SYBQWoOnOSI5JdRVaG" +
    "uB5fIFgbu5pdQQSzzHXm+npkPElUQSF6y1gg44kx7a0g2Fi0bAx43hiRC4QFGK1+Rdm30DQizIZyYj9K7BNppohmg6Wv2m88k45PnxRCWi+J" +
    "Yp0R0Mv7VpgimDU+HfMjR47wKAVxVWMQHijlCiB4lBcpAnGNeT1ay5HzCIoAu2lUjJTCBFTVM8u+QbKziW19T36B6PKv/CS+AP5/d9lY5cMG" +
    "AAAAAElFTkSuQmCC",
  "base64",
);
