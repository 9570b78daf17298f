export interface ExpiringMap<T> {
  get(key: string): T | undefined;
  set(key: string, value: T): void;
}

/** A map that forgets each entry after a fixed time. */
export function createExpiringMap<T>(lifetimeMs: number): ExpiringMap<T> {
  const entries = new Map<string, { value: T; expiresAt: number }>();

  function forgetExpired(): void {
    for (const [key, { expiresAt }] of entries) {
      if (expiresAt > Date.now()) return;
      entries.delete(key);
    }
  }

  return {
    get(key) {
      forgetExpired();
      return entries.get(key)?.value;
    },
    set(key, value) {
      forgetExpired();
      // Deleting first keeps the map in order of expiry.
      entries.delete(key);
      entries.set(key, { value, expiresAt: Date.now() + lifetimeMs });
    },
  };
}
