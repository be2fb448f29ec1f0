/** FNV-1a over UTF-16 code units, with a final mix. Stored models depend on these exact values. */
export function hash(text: string, seed = 0): number {
  let bits = 0x811c9dc5 ^ Math.imul(seed, 0x9e3779b1);
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) & 0x3fffffff;
}
