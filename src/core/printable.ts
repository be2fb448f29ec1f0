/** Shows control characters as symbols, since a text could otherwise move the cursor, retitle the window or reorder the line. */
export function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : "\ufffd";
  });
}

/** The same for an id or a word, which must also stay on its line and in its column. */
export function printableLine(text: string): string {
  return printable(text.replace(/[\t\n\r\u2028\u2029]+/g, " "));
}
