/** What outlasts a reload. The session's storage ends with the tab, so a private text does not stay on the machine. */

const keyOf = (name: string) => `udcoref ${name} ${location.pathname}`;

/** The storage may be barred. */
export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives false if the storage is barred or full. */
export function keep(name: string, value: unknown): boolean {
  try {
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
