import { Document } from "../../core/document.js";
import { Node } from "../../core/node.js";
import { Sentence } from "../../core/sentence.js";

/** An object's own fields but for some, so that a field added to the data model travels with no change here. */
type Rest = Record<string, unknown>;

type WireMention = [sentence: number, nodes: number[], head: number, rest: Rest];

/** Everything that a document holds, as JSON can carry it. */
export interface WireDocument extends Pick<Document, "id" | "source"> {
  sentences: { lines: string[]; ranges?: (Node["range"] | null)[] }[];
  entities: { id?: string; mentions: WireMention[] }[];
  gold?: WireDocument;
}

export function toWire({ sentences, entities, gold, ...rest }: Document): WireDocument {
  return {
    ...rest,
    gold: gold && toWire(gold),
    sentences: sentences.map(({ nodes, words: _words, index: _index, ...rest }) => ({
      ...rest,
      lines: nodes.map(({ line }) => line),
      ranges: nodes.some(({ range }) => range) ? nodes.map(({ range }) => range) : undefined,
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

export function fromWire({ sentences, entities, gold, ...rest }: WireDocument): Document {
  const document = Object.assign(new Document(), rest, { gold: gold && fromWire(gold) });
  for (const { lines, ranges, ...rest } of sentences) {
    const sentence = document.addSentence(Object.assign(new Sentence(), rest));
    for (const [index, line] of lines.entries()) {
      const id = line.slice(0, line.indexOf("\t"));
      const dot = id.indexOf(".");
      const node = new Node(sentence, Number.parseInt(id, 10), dot < 0 ? 0 : Number(id.slice(dot + 1)), line);
      sentence.append(node).range = ranges?.[index] ?? undefined;
    }
  }
  for (const { mentions, ...rest } of entities) {
    const entity = Object.assign(document.addEntity(), rest);
    for (const [sentence, members, head, rest] of mentions) {
      const { nodes } = document.sentences[sentence];
      Object.assign(
        entity.addMention(
          members.map((index) => nodes[index]),
          nodes[head],
        ),
        rest,
      );
    }
  }
  return document;
}
