import type { Document } from "../../core/document.js";
import { type Location, UdcorefError } from "../../core/errors.js";
import type { Node } from "../../core/node.js";
import type { Sentence } from "../../core/sentence.js";

/** What messages call the two sides. */
export type Roles = Record<"key" | "response", string>;

const SCORED: Roles = { key: "key", response: "response" };

function sameText({ key, response }: Roles): string {
  return `The ${key} and the ${response} must have the same documents, sentences and words.`;
}

/** Throws at the first difference in document id, sentence id or word form. Empty nodes may differ. */
export function checkFit(key: Document, response: Document, roles = SCORED): void {
  function differ(ours: string, theirs: string, place: (document: Document) => Location | undefined, hint = ""): never {
    const message = `the ${roles.response} has ${ours} where the ${roles.key} has ${theirs}${aside(place(key))}. ${sameText(roles)}${hint}`;
    throw new UdcorefError(message, place(response));
  }

  if (key.id !== response.id) differ(describe(response), describe(key), ({ source }) => source);
  for (let index = 0; index < Math.max(key.sentences.length, response.sentences.length); index++) {
    const [expected, found] = [key.sentences.at(index), response.sentences.at(index)];
    if (!expected || !found || expected.id !== found.id) {
      differ(describeSentence(found), describeSentence(expected), (document) => locateWord(document, index));
    }
    for (let at = 0; at < Math.max(expected.words.length, found.words.length); at++) {
      const word: Node | undefined = expected.words[at];
      const other: Node | undefined = found.words[at];
      if (word && other && (word.line === other.line || word.form === other.form)) continue;
      const hint = " The block Transfer carries coreference onto other tokens.";
      differ(describeWord(other), describeWord(word), (document) => locateWord(document, index, at), hint);
    }
  }
}

/** The error for a document of one side that comes after the other side's last. */
export function unpaired(side: "key" | "response", document: Document, roles = SCORED): UdcorefError {
  const other = side === "key" ? "response" : "key";
  return new UdcorefError(
    `the ${roles[side]} has ${describe(document)} after the ${roles[other]} has ended. ${sameText(roles)}`,
    document.source,
  );
}

/** Where a document's coreference was read, which for one that was carried over is not where its words were. */
export function placeOf({ entities, source }: Document): Location | undefined {
  return entities[0]?.mentions[0]?.origin ?? source;
}

function describe({ id }: Document): string {
  return id === undefined ? "a document without an id" : `document "${id}"`;
}

function describeSentence(sentence?: Sentence): string {
  if (!sentence) return "the end of the document";
  return sentence.id === undefined ? "a sentence without an id" : `sentence "${sentence.id}"`;
}

function describeWord(word?: Node): string {
  return word ? `the word "${word.form}"` : "the end of the sentence";
}

function aside(at?: Location): string {
  return at ? ` (${at.file}${at.line === undefined ? "" : `:${at.line}`})` : "";
}

/** The place of a sentence, or of one of its words; past the end, that of the last. */
function locateWord({ source, sentences }: Document, index: number, at?: number): Location | undefined {
  const sentence = sentences.at(index) ?? sentences.at(-1);
  if (!source || !sentence) return source;
  const word = at === undefined ? undefined : (sentence.words.at(at) ?? sentence.words.at(-1));
  return { file: source.file, line: word ? sentence.lineOf(word) : sentence.line };
}
