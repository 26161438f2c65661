export interface SafeStorage {
  get(key: string): string | null;
  set(key: string, value: string): void;
}

/** Web storage that falls back to memory where it is blocked or full. */
export function safeStorage(area: "localStorage" | "sessionStorage"): SafeStorage {
  const unsaved = new Map<string, string>();
  return {
    get(key) {
      try {
        return unsaved.get(key) ?? window[area].getItem(key);
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[area].setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}
