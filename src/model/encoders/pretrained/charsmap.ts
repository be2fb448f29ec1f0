/** SentencePiece's compiled normalizer. Unicode's NFKC comes close to the usual one, but stored models need its ids. */

/** A control, or a character with the marks that follow it. */
const GRAPHEME =
  /\r\n|(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|.(?:[\p{Gr_Ext}\p{Mc}\p{EMod}\u0e33\u0eb3]|\u200d)*/gsu;
/** Transformers looks up a grapheme of at most so many bytes as a whole, and a longer one by its characters. */
const LONGEST_WHOLE = 5;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** `map` holds the size of a double-array trie over UTF-8, the trie, and the replacements, each ended by a zero. */
export function charsmapNormalizer(map: Uint8Array): (text: string) => string {
  const view = new DataView(map.buffer, map.byteOffset, map.byteLength);
  const size = view.getUint32(0, true);
  if (size === 0 || 4 + size > map.length) throw new Error("its normalizer is cut short");
  const replacements = map.subarray(4 + size);
  const unitAt = (index: number) => (4 * index < size ? view.getUint32(4 + 4 * index, true) : 0);
  const offsetOf = (unit: number) => (unit >>> 10) << ((unit & 0x200) >>> 6);

  /** The replacement of the shortest prefix that has one. */
  function lookUp(bytes: Uint8Array): string | undefined {
    let node = offsetOf(unitAt(0));
    for (const byte of bytes) {
      const unit = unitAt(node ^ byte);
      if (byte === 0 || (unit & 0x800000ff) !== byte) return undefined;
      node ^= byte ^ offsetOf(unit);
      if (!(unit & 0x100)) continue;
      const start = unitAt(node) & 0x7fffffff;
      return decoder.decode(replacements.subarray(start, replacements.indexOf(0, start)));
    }
    return undefined;
  }

  const characters = new Map<string, string>();
  function ofCharacter(character: string): string {
    if (!characters.has(character)) characters.set(character, lookUp(encoder.encode(character)) ?? character);
    return characters.get(character) as string;
  }

  function ofGrapheme(grapheme: string): string {
    if (grapheme.length === 1) return ofCharacter(grapheme);
    const bytes = encoder.encode(grapheme);
    return (bytes.length <= LONGEST_WHOLE ? lookUp(bytes) : undefined) ?? Array.from(grapheme, ofCharacter).join("");
  }

  const ascii = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  const keepsAscii = ascii.every((character) => ofCharacter(character) === character);
  return (text) => (keepsAscii && /^[ -~]*$/.test(text) ? text : text.replace(GRAPHEME, ofGrapheme));
}
