// What the browser keeps for the page. It may refuse to, and then the page only forgets.

type Shelf = "localStorage" | "sessionStorage";

/** The number is the version of everything that is kept. */
const PREFIX = "alloff.1.";

export function recall(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns false if storage is off or full. Null takes the key away. */
export function keep(shelf: Shelf, key: string, value: unknown): boolean {
  try {
    if (value === null) window[shelf].removeItem(PREFIX + key);
    else window[shelf].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysOf(shelf: Shelf): string[] {
  try {
    const ours = Object.keys(window[shelf]).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
