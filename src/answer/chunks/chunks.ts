import type { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import { EntityNumbering } from "../../core/numbering.js";
import { toSource } from "../../text/markup/offsets.js";
import type { Range, Surface } from "../../text/surface.js";
import { Reading } from "../chains.js";
import { type ChunkOptions, chunkParameters } from "../rewriting/options.js";
import { apply, type Edit, findSplices, type Offsets, type Splice, warningOf } from "../rewriting/rewrite.js";

/** A piece of a text that can be read alone. `start` and `end` are its place in the source. */
export interface Chunk extends Offsets {
  /** With its pronouns replaced. Markdown stays Markdown, and HTML becomes the text that a reader sees. */
  text: string;
  /** The proper names of the entities that it mentions, in whatever words. */
  names: string[];
  /** Their `to` counts from the start of this chunk's text. */
  edits: Edit[];
  /** Why nothing could be replaced, if the text's language has no list of pronouns. */
  warning?: string;
}

/** Cuts a document into chunks of as many whole sentences as fit. A sentence that is too long is cut between words. */
export function chunkDocument(
  document: Document,
  options: ChunkOptions = {},
  numbering = new EntityNumbering(),
): Chunk[] {
  const { markup } = document;
  const isHtml = markup?.format === "html";
  numbering.assign(document);
  const reading = new Reading(document, isHtml ? "plain" : "source");
  const { surface, chains } = reading;
  const inSource = (range: Range): Offsets => {
    const [start, end] = isHtml ? toSource(markup, range) : range;
    return { start, end };
  };
  const named = chains
    .filter(({ name }) => name.kind === "name")
    .flatMap(({ mentions, label }) => mentions.map(({ head }) => ({ end: surface.ofNode(head)[1], label })))
    .sort((a, b) => b.end - a.end);
  const warning = warningOf(reading);

  const packer = new Packer(surface.text, findSplices(reading, options), options);
  return [...packer.pack(unitsOf(surface))].map(({ range, splices }) => {
    const { text, edits } = apply(splices, surface.text, range);
    const names = new Set<string>();
    for (; named.length > 0 && named[named.length - 1].end <= range[1]; named.pop())
      names.add(named[named.length - 1].label);
    return {
      ...inSource(range),
      text,
      names: [...names],
      edits: edits.map((edit) => ({ ...edit, from: inSource([edit.from.start, edit.from.end]) })),
      ...(warning && { warning }),
    };
  });
}

/** The sentences, each with the Markdown that opens and closes it, and the blocks of code between them. */
function unitsOf(surface: Surface): Range[] {
  const { text } = surface;
  const cuts = [0];
  let end: number | undefined;
  for (const [start, next] of [...surface.sentences(), [text.length, text.length]]) {
    const gap = text.slice(end ?? 0, start);
    const closing = end === undefined ? 0 : gap.search(/\s|$/);
    cuts.push((end ?? 0) + closing, (end ?? 0) + Math.max(closing, gap.lastIndexOf("\n")));
    end = next;
  }
  cuts.push(text.length);
  return cuts
    .slice(1)
    .map((cut, at) => trimmed(text, [cuts[at], cut]))
    .filter(([start, end]) => start < end);
}

function trimmed(text: string, [start, end]: Range): Range {
  let [from, to] = [start, end];
  while (from < to && /\s/.test(text[from])) from++;
  while (from < to && /\s/.test(text[to - 1])) to--;
  return [from, to];
}

/** Fills chunks by the length that they have once their pronouns are replaced. */
class Packer {
  readonly #size: number;
  readonly #isOnce: boolean;
  /** The first splice that no chunk has passed. */
  #next = 0;

  constructor(
    private readonly text: string,
    private readonly splices: Splice[],
    { size = chunkParameters.size.default, once }: ChunkOptions,
  ) {
    this.#size = size;
    this.#isOnce = once === "chunk";
  }

  *pack(units: Range[]): Iterable<{ range: Range; splices: Splice[] }> {
    for (let at = 0, start = units[0]?.[0]; at < units.length; ) {
      const { limit, splices } = this.#reach(start);
      let end = start;
      for (; at < units.length && units[at][1] <= limit; at++) end = units[at][1];
      const isCut = end === start;
      if (isCut) end = this.#cut(start, limit, splices);
      yield { range: trimmed(this.text, [start, end]), splices: splices.filter(({ range }) => range[1] <= end) };
      start = isCut ? trimmed(this.text, [end, units[at][1]])[0] : units[at]?.[0];
    }
  }

  /** How far a chunk that begins at `start` may go, and its splices up to there. */
  #reach(start: number): { limit: number; splices: Splice[] } {
    while (this.splices[this.#next]?.range[0] < start) this.#next++;
    const [splices, seen] = [[] as Splice[], new Set<Entity>()];
    let limit = start + this.#size;
    for (let at = this.#next; this.splices[at]?.range[0] < limit; at++) {
      const splice = this.splices[at];
      const [from, to] = splice.range;
      // A name that no chunk could hold stays a pronoun.
      if ((this.#isOnce && seen.has(splice.entity)) || splice.text.length > this.#size) continue;
      if (from + splice.text.length > limit) return { limit: from, splices };
      limit -= splice.text.length - (to - from);
      splices.push(splice);
      seen.add(splice.entity);
    }
    return { limit, splices };
  }

  /** The last space before `limit`, or else `limit` itself; never inside a splice or a character. */
  #cut(start: number, limit: number, splices: Splice[]): number {
    const isFree = (at: number) => !splices.some(({ range }) => range[0] < at && at < range[1]);
    for (let at = limit; at > start; at--) if (/\s/.test(this.text[at]) && isFree(at)) return at;
    return /[\udc00-\udfff]/.test(this.text[limit]) && limit - 1 > start ? limit - 1 : limit;
  }
}
