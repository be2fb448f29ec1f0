/** A name may hold inline code. While a grammar fits the name to its place, a marker keeps the code as it is written. */
import type { Node } from "../../core/node.js";
import { overlapping } from "../../core/structure.js";
import { escapeWords } from "../../text/markup/escape.js";
import type { Reading } from "../chains.js";

/** Unicode sets these aside for a program's own use. */
const MARKER = /\ufdd0(\d+)\.(\d+)\ufdd1/g;

export function markerOf({ sentence, ord }: Node): string {
  return `\ufdd0${sentence.index}.${ord}\ufdd1`;
}

/** Puts the code in place of each marker: with its backticks or tags, if the reading shows the source. */
export function withCode(text: string, { document, surface }: Reading): string {
  return text.replace(MARKER, (marker, sentence, ord) => {
    const word = document.sentences[sentence]?.words[ord - 1];
    const [code] = word?.range ? overlapping(document.structure?.code ?? [], word.range) : [];
    if (!code) return marker;
    const seen = surface.plain(surface.ofNode(word)).replace(/\s+/g, " ");
    if (surface.text !== document.text) return seen;
    const source = surface.slice([code.start, code.end]);
    // A tag's attributes may hold an id, which must not stand twice.
    const tag = /^<(\w+)/.exec(source)?.[1];
    return tag ? `<${tag}>${escapeWords(seen, "html")}</${tag}>` : source.replace(/\s*[\r\n][\s>]*/g, " ");
  });
}
