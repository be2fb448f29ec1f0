import type { Document } from "../../core/document.js";
import { emptyNodeOf } from "../../core/empty-nodes.js";
import type { Entity, Mention } from "../../core/entity.js";
import type { Sentence } from "../../core/sentence.js";
import { type Range, Surface } from "../../text/surface.js";
import { Losses } from "../losses.js";
import { firstWhere } from "../standoff/search.js";
import { checkWritable } from "../writable.js";
import { escapeText, escapeValue } from "./syntax.js";

/** The layer is the one that every project of INCEpTION and WebAnno has, named Coreference. */
const HEADER =
  "#FORMAT=WebAnno TSV 3.3\n" +
  "#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType\n\n";

/** A token, or the place of a zero, and the two cells of each mention on it. */
interface Unit {
  range: Range;
  links: [relation: string, type: string][];
}

/** Turns a document into WebAnno TSV 3.3, with a chain for each entity. */
export class WebAnnoWriter {
  readonly #losses: Losses;

  constructor(warn: (message: string) => void) {
    this.#losses = new Losses("WebAnno TSV", warn);
  }

  *format(document: Document): Iterable<string> {
    checkWritable(document);
    this.#losses.check(document);
    const surface = new Surface(document);
    const chains = new Map<Entity, { id: number; size: number }>();
    const links = document.sentences.map((): [Range, Unit["links"][number]][] => []);
    for (const mention of document.mentions) {
      const chain = chains.get(mention.entity) ?? { id: chains.size + 1, size: 0 };
      chains.set(mention.entity, chain);
      const type = escapeValue(mention.entity.type ?? "") || "*";
      const range = this.#rangeOf(mention, document, surface);
      const number = range[0] < range[1] ? undefined : emptyNodeOf(mention);
      const relation = `${number ? `empty${number}` : "*"}->${chain.id}-${++chain.size}`;
      links[mention.sentence.index].push([range, [relation, `${type}[${chain.id}]`]]);
    }
    yield HEADER;
    let number = 0;
    for (const sentence of document.sentences) {
      if (sentence.words.length > 0) yield formatSentence(sentence, ++number, links[sentence.index], surface);
    }
  }

  #rangeOf(mention: Mention, document: Document, surface: Surface): Range {
    const parts = surface.partsOf(mention);
    if (parts.length === 1) return parts[0];
    this.#losses.lose(
      "has no mentions with gaps, so only the part with the head is kept",
      document.locate(mention.first),
    );
    const [head] = surface.ofNode(mention.head);
    return parts.findLast(([start]) => start <= head) ?? parts[0];
  }
}

function formatSentence(
  sentence: Sentence,
  number: number,
  links: [Range, Unit["links"][number]][],
  surface: Surface,
): string {
  // Words that share their letters, as those of "im" do, are one token.
  const ranges = sentence.words.map((word) => surface.ofNode(word));
  const tokens = ranges
    .filter(([start], at) => start !== ranges[at - 1]?.[0])
    .map((range) => ({ range, links: [] as Unit["links"], zeros: new Map<number, Unit>() }));
  for (const [[start, end], link] of links) {
    if (start < end) {
      const [first, after] = [start, end].map((place) => firstWhere(tokens, ({ range }) => range[0] >= place));
      for (const token of tokens.slice(first, after)) token.links.push(link);
      continue;
    }
    const { zeros } = tokens[firstWhere(tokens, ({ range }) => range[1] >= start)];
    if (!zeros.has(start)) zeros.set(start, { range: [start, end], links: [] });
    zeros.get(start)?.links.push(link);
  }
  const row = (id: string, { range, links }: Unit) => {
    const cells = [0, 1].map((column) => links.map((link) => link[column]).join("|") || "_");
    return `${[id, range.join("-"), surface.slice(range), ...cells].join("\t")}\t\n`;
  };
  const rows = tokens.flatMap((token, at) => [
    row(`${number}-${at + 1}`, token),
    ...Array.from(token.zeros.values(), (zero, part) => row(`${number}-${at + 1}.${part + 1}`, zero)),
  ]);
  const lines = surface.slice(surface.ofNodes(sentence.words)).split("\n");
  const id = sentence.id ? `#Sentence.id=${escapeText(sentence.id)}\n` : "";
  return `\n${id}${lines.map((line) => `#Text=${escapeText(line)}\n`).join("")}${rows.join("")}`;
}
