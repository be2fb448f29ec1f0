const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Makes any text safe between tags and inside double-quoted attributes. HTML allows no control characters. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]|(?![\t\n\r\f])\p{Cc}/gu, (character) => ENTITIES[character] ?? "\ufffd");
}

export function count(number: number, one?: string, many = `${one}s`): string {
  return `${number.toLocaleString("en")}${one ? ` ${number === 1 ? one : many}` : ""}`;
}
