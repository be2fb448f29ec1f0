import { Document } from "../../core/document.js";
import { Node } from "../../core/node.js";
import { Sentence } from "../../core/sentence.js";

/** An object's own fields but for some, so that a field added to the data model travels with no change here. */
type Rest = Record<string, unknown>;

type WireMention = [sentence: number, nodes: number[], head: number, rest: Rest];

/** Everything that a document holds, with each CoNLL-U line replaced by its number in a table. */
interface WireDocument {
  sentences: { comments: number[]; nodes: number[]; ranges?: (Node["range"] | null)[]; classes?: string[] }[];
  entities: { id?: string; mentions: WireMention[] }[];
  gold?: WireDocument;
}

/** Documents as text, and the table of their lines, against which the result of their job is packed. */
export interface Packet {
  text: string;
  lines: string[];
}

/**
 * A line of JSON, and then the table's lines end to end, which spares escaping their tabs. Lines that the receiver
 * already has are left out, so the result of a job is little more than what it changed.
 */
export function pack(documents: Document[], known: string[] = []): Packet {
  const numbers = new Map<string, number>();
  for (const [number, line] of known.entries()) numbers.set(line, number);
  const added: string[] = [];
  const numberOf = (line: string) =>
    (known.length ? numbers.get(line) : undefined) ?? known.length + added.push(line) - 1;
  const wire = documents.map((document) => toWire(document, numberOf));
  return {
    text: `${JSON.stringify([wire, added.map(({ length }) => length)])}\n${added.join("")}`,
    lines: known.concat(added),
  };
}

export function unpack(text: string, known: string[] = []): { documents: Document[]; lines: string[] } {
  let end = text.indexOf("\n") + 1;
  const [wire, lengths]: [WireDocument[], number[]] = JSON.parse(text.slice(0, end));
  const lines = known.slice();
  for (const length of lengths) {
    lines.push(text.slice(end, end + length));
    end += length;
  }
  return { documents: wire.map((document) => fromWire(document, lines)), lines };
}

function toWire({ sentences, entities, gold, ...rest }: Document, numberOf: (line: string) => number): WireDocument {
  return {
    ...rest,
    gold: gold && toWire(gold, numberOf),
    sentences: sentences.map(({ comments, nodes, words: _words, index: _index, ...rest }) => ({
      ...rest,
      comments: comments.map(numberOf),
      nodes: nodes.map(({ line }) => numberOf(line)),
      ranges: nodes.some(({ range }) => range) ? nodes.map(({ range }) => range) : undefined,
      classes: nodes.some(({ wordClass }) => wordClass) ? nodes.map(({ wordClass = "" }) => wordClass) : undefined,
    })),
    entities: entities.map(({ mentions, ...rest }) => ({
      ...rest,
      mentions: mentions.map(({ nodes, head, entity: _, ...rest }) => [
        head.sentence.index,
        nodes.map(({ index }) => index),
        head.index,
        rest,
      ]),
    })),
  };
}

function fromWire({ sentences, entities, gold, ...rest }: WireDocument, lines: string[]): Document {
  const document = Object.assign(new Document(), rest, { gold: gold && fromWire(gold, lines) });
  for (const { comments, nodes, ranges, classes, ...rest } of sentences) {
    const sentence = document.addSentence(Object.assign(new Sentence(), rest));
    sentence.comments = comments.map((number) => lines[number]);
    for (let index = 0; index < nodes.length; index++) {
      const line = lines[nodes[index]];
      const id = line.slice(0, line.indexOf("\t"));
      const dot = id.indexOf(".");
      const node = new Node(sentence, Number.parseInt(id, 10), dot < 0 ? 0 : Number(id.slice(dot + 1)), line);
      sentence.append(node).range = ranges?.[index] ?? undefined;
      node.wordClass = classes?.[index] || undefined;
    }
  }
  for (const { mentions, ...rest } of entities) {
    const entity = Object.assign(document.addEntity(), rest);
    for (const [sentence, members, head, rest] of mentions) {
      const { nodes } = document.sentences[sentence];
      const own = members.map((index) => nodes[index]);
      Object.assign(entity.addMention(own, nodes[head]), rest);
    }
  }
  return document;
}
