// What the browser keeps between visits. Storage may be switched off, and then nothing is kept.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`hunch.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`hunch.${key}`);
    else localStorage.setItem(`hunch.${key}`, value);
  } catch {
    // The setting lasts until the page is closed.
  }
}
