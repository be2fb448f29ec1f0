import type { Document } from "../../core/document.js";
import { emptyNodeOf } from "../../core/empty-nodes.js";
import type { Entity } from "../../core/entity.js";
import { type Range, Surface } from "../../text/surface.js";
import { Losses } from "../losses.js";
import { Names } from "../standoff/file-names.js";
import { checkWritable } from "../writable.js";

const UNTYPED = "Mention";
const RELATION = "Coreference";

/** A stretch of one line. Python, in which brat reads its files, ends a line at each of these signs. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are line ends
const ON_ONE_LINE = /\S(?:[^\n-\r\x1c-\x1e\x85\u2028\u2029]*[^\s\x1c-\x1e\x85])?/g;

/** Makes the files of a collection of brat. */
export class BratWriter {
  readonly #names = new Names();
  readonly #types = new Set([UNTYPED]);
  readonly #losses: Losses;

  constructor(warn: (message: string) => void) {
    this.#losses = new Losses("brat", warn);
  }

  *files(document: Document): Iterable<[name: string, text: string]> {
    checkWritable(document);
    this.#losses.check(document);
    const surface = new Surface(document);
    const text = surface.text === document.text ? surface.text : sentencePerLine(surface);
    const name = this.#names.ofFile(document.id);
    yield [`${name}.txt`, text];
    yield [`${name}.ann`, this.#annotations(document, surface)];
  }

  /** Without it, brat offers neither the types nor the link. */
  *footer(): Iterable<[name: string, text: string]> {
    const relations = [
      `${RELATION}\tArg1:<ENTITY>, Arg2:<ENTITY>`,
      "<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>",
    ];
    const sections = { entities: [...this.#types].sort(), relations, events: [], attributes: [] };
    const lines = Object.entries(sections).flatMap(([name, items]) => [`[${name}]`, ...items, ""]);
    yield ["annotation.conf", lines.join("\n")];
  }

  /** Each mention is linked to the one before it. */
  #annotations(document: Document, surface: Surface): string {
    const toOffset = codePoints(surface.text);
    const latest = new Map<Entity, number>();
    const spans: string[] = [];
    const links: string[] = [];
    const notes: string[] = [];
    for (const mention of document.mentions) {
      const type = mention.entity.type?.replace(/[^\w-]/g, "_") || UNTYPED;
      this.#types.add(type);
      const parts = surface.partsOf(mention).flatMap((part) => linesOf(part, surface));
      const offsets = parts.map((part) => part.map(toOffset).join(" ")).join(";");
      const words = parts.map((part) => surface.slice(part)).join(" ");
      const id = spans.push(`T${spans.length + 1}\t${type} ${offsets}\t${words}\n`);
      const before = latest.get(mention.entity);
      if (before) links.push(`R${links.length + 1}\t${RELATION} Arg1:T${id} Arg2:T${before}\t\n`);
      latest.set(mention.entity, id);
      const number = words ? undefined : emptyNodeOf(mention);
      if (number) notes.push(`#${notes.length + 1}\tAnnotatorNotes T${id}\tempty node ${number}\n`);
    }
    return spans.join("") + links.join("") + notes.join("");
  }
}

/** A text that was rebuilt from tokens, with a line break in place of the space after each sentence. */
function sentencePerLine(surface: Surface): string {
  const ends = new Set(surface.sentences().map(([, end]) => end));
  return `${surface.text.replace(/ /g, (space, at) => (ends.has(at) ? "\n" : space))}\n`;
}

function linesOf(range: Range, surface: Surface): Range[] {
  const lines = [...surface.slice(range).matchAll(ON_ONE_LINE)];
  return lines.length ? lines.map(({ 0: line, index }) => [range[0] + index, range[0] + index + line.length]) : [range];
}

/** Gives the number of code points before a place in the text. */
function codePoints(text: string): (place: number) => number {
  const counts = new Int32Array(text.length + 1);
  for (let at = 0; at < text.length; at++)
    counts[at + 1] = counts[at] + Number((text.codePointAt(at) as number) <= 0xffff);
  return (place) => counts[place];
}
