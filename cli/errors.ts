/** A mistake that the user can fix. It is printed without a stack. */
export class UserError extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2 = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "no such file",
  EISDIR: "this is a folder; name the files in it",
  ENOTDIR: "a part of this path is a file, not a folder",
  EEXIST: "this exists already",
  EACCES: "permission denied",
};

export function explainFileError(path: string, error: unknown): UserError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UserError(`${path}: ${REASONS[code] ?? message}`);
}

export function withFileErrors(path: string, action: () => unknown): void {
  try {
    action();
  } catch (error) {
    throw explainFileError(path, error);
  }
}
