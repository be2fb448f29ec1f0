import type { Document } from "../../core/document.js";
import { identify } from "../../core/identity.js";
import { onePer } from "../../core/memo.js";
import type { Node } from "../../core/node.js";
import { overlapping } from "../../core/structure.js";
import { toPlain } from "../../text/markup/offsets.js";
import { markupDocument } from "../../text/sources/read.js";
import { tokenize } from "../../text/splitting/tokenize.js";
import type { Range } from "../../text/surface.js";
import { STANDARD_HEADER } from "../conllu/header.js";
import { Faults, quote } from "../faults.js";
import { LIMITS } from "../parser.js";
import { isInsideWord } from "./offsets.js";
import { resegment } from "./segments.js";
import type { Mark, Standoff, StandoffOptions } from "./standoff.js";
import { Words } from "./words.js";

/** After one word. */
const MOST_EMPTY_NODES = 100;

const tallyOf = onePer(() => ({ documents: 0 }));

/** Splits the text into sentences and words, and puts the mentions on them. */
export async function toDocument(standoff: Standoff, options: StandoffOptions): Promise<Document> {
  const faults = new Faults(options);
  const marks = standoff.entities.flatMap((entity) => entity.marks);
  for (const { parts } of marks) parts.sort((a, b) => a[0] - b[0]);
  const document = await withWordsFor(marks, standoff);
  warnOfSplitWords(standoff, marks, faults);
  const plain = inPlainText(standoff, document);
  tokenize(document, { language: options.language, revise: (found, language) => resegment(found, plain, language) });
  document.header = STANDARD_HEADER;

  const words = new Words(document);
  // Empty nodes come first, since one that stands inside a mention is part of it.
  const zeros = new Map(inOrderOfZeros(marks, faults).map((mark) => [mark, words.addZero(mark)]));
  let size = 0;
  const number = ++tallyOf(options.names).documents;
  for (const { id, type, sharedName, marks } of standoff.entities) {
    const identity = id && sharedName ? { id, name: sharedName } : undefined;
    // An entity's own id must not recur in another document.
    const entity = Object.assign(document.addEntity(identity ? `${id}.${number}` : id), { type });
    const seen = new Set<string>();
    for (const mark of marks) {
      const zero = zeros.get(mark);
      const nodes = words.nodesOf(mark.parts, zero);
      if (nodes.length === 0) {
        faults.fault("this mention has no word in it. Correct its offsets, or remove it.", mark.line);
        continue;
      }
      size += nodes[nodes.length - 1].index - nodes[0].index + 1;
      if (size > LIMITS["words in mentions"]) faults.fail(TOO_LARGE, mark.line);
      const key = `${nodes[0].sentence.index} ${nodes.map((node) => node.index)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const head = zero ?? headOf(mark, nodes, words);
      if (!head) document.lacksHeads = true;
      entity.addMention(nodes, head).probability = mark.probability;
    }
    if (identity) identify(entity, identity);
  }
  document.sortEntities();
  return document;
}

/** Zeros with a number take their nodes first. The others follow in the order of the file. */
function inOrderOfZeros(marks: Mark[], faults: Faults): Mark[] {
  for (const mark of marks) {
    const { emptyNode = 1 } = mark;
    if (Number.isInteger(emptyNode) && emptyNode >= 1 && emptyNode <= MOST_EMPTY_NODES) continue;
    const cause = `the number of this zero's empty node is not from 1 to ${MOST_EMPTY_NODES}`;
    faults.fault(`${cause}. Correct it, or remove it.`, mark.line);
    mark.emptyNode = undefined;
  }
  return marks.toSorted((a, b) => Number(!a.emptyNode) - Number(!b.emptyNode) || (a.line ?? 0) - (b.line ?? 0));
}

const TOO_LARGE =
  `the document exceeds the limit of ${LIMITS["words in mentions"].toLocaleString("en")} words in mentions. ` +
  "Divide it into several documents.";

/** The text's document, in which whatever is annotated has words, be it code, a template tag or hidden. */
async function withWordsFor(marks: Mark[], { text, format, id, source }: Standoff): Promise<Document> {
  const document = await markupDocument(text, format ?? "text", id, source);
  const { markup, structure } = document;
  const isUnseen = ({ head }: Mark) => {
    const [start, end] = head && markup && head[0] < head[1] ? toPlain(markup, head) : [0, 1];
    return start === end;
  };
  // A mention with a head was written by a program, which read the markup in its own way.
  if (marks.some(isUnseen)) return withWordsFor(marks, { text, id, source, entities: [] });
  if (!structure) return document;
  const ranges = marks.flatMap(({ parts, head }) => (head ? [head] : parts));
  const touched = new Set(ranges.flatMap((range) => overlapping(structure.skipped, range)));
  document.structure = { ...structure, skipped: structure.skipped.filter((part) => !touched.has(part)) };
  return document;
}

/** A head outside its mention is left from before the mention was corrected. */
function headOf({ head }: Mark, nodes: Node[], words: Words): Node | undefined {
  return head && words.within(head).find((word) => nodes.includes(word));
}

/** The tokenizer sees Markdown and HTML without their markup. */
function inPlainText(standoff: Standoff, { markup }: Document): Standoff {
  if (!markup) return standoff;
  const convert = (range: Range) => toPlain(markup, range);
  return {
    ...standoff,
    text: markup.plain,
    entities: standoff.entities.map(({ marks }) => ({
      marks: marks.map(({ parts }) => ({ parts: parts.map(convert) })),
    })),
    sentences: standoff.sentences?.map((sentence) => ({ ...sentence, range: convert(sentence.range) })),
    paragraphs: standoff.paragraphs?.map(convert),
  };
}

/** Such an offset may be meant, as in a compound, but is more often a slip. */
function warnOfSplitWords({ text, tokens = [] }: Standoff, marks: Mark[], faults: Faults): void {
  const bounds = new Set(tokens.flat());
  const splits = (place: number) => isInsideWord(text, place) && !bounds.has(place);
  // A mention that has a head was written by a program, from words of its own.
  const odd = marks.filter(({ parts, head }) => !head && parts.flat().some(splits));
  if (odd.length === 0) return;
  const [{ parts, line }] = odd;
  const mention = quote(parts.map((part) => text.slice(...part)).join(" "));
  const others = odd.length > 1 ? ` So do ${odd.length - 1} more in this document.` : "";
  faults.warn(`the mention ${mention} starts or ends inside a word, which is split there.${others}`, line);
}
