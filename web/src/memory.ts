// What the browser keeps between visits. Storage may be switched off or full, and then nothing is kept.
import { storageName } from "./device/page";
import { isFramed } from "./frame";

/** A frame may share the storage of the owner's own tab, and neither must send the other's letters. */
const PREFIX = `${storageName}${isFramed ? "-framed" : ""}.`;

/** What storage has refused lasts as long as the page. A frame is often refused everything. */
const unkept = new Map<string, string | undefined>();

export function recall(key: string): string | undefined {
  if (unkept.has(key)) return unkept.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if it could not be kept. */
export function remember(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unkept.delete(key);
    return true;
  } catch {
    unkept.set(key, value);
    return false;
  }
}

export function recallValue<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(recall(key) ?? "");
  } catch {
    return undefined;
  }
}

export const rememberValue = (key: string, value: unknown): boolean =>
  remember(key, JSON.stringify(value));

export function keysStartingWith(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
