/** Parts of the training data: a dev set for a run that was given none, and small samples. */
import type { Document } from "../core/document.js";
import { Random } from "../core/random.js";
import { type Corpora, wordsIn } from "./corpora.js";
import { type Kept, linkedIn, loaded } from "./shelf.js";

/** Of a corpus with fewer documents, a whole one is too much to spare. */
const LEAST_DOCUMENTS = 3;
/** The least share of such a corpus that gives a score worth comparing. */
const LEAST_TAIL = 0.25;

/**
 * Sets aside about `share` of each corpus's words. Whole documents are better, since a document's end has the same
 * people and things as its beginning. A corpus that would be left without links on either side is not divided.
 */
export function holdOut(corpora: Corpora, share: number, seed: number): { train: Corpora; dev: Corpora } {
  const [train, dev]: Corpora[] = [new Map(corpora), new Map()];
  for (const [corpus, documents] of corpora) {
    const whole = wholeDocuments(documents, share, seed);
    const [kept, held] = whole.every(linkedIn) ? whole : tails(documents.map(loaded), Math.max(share, LEAST_TAIL));
    if (!linkedIn(kept) || !linkedIn(held)) continue;
    train.set(corpus, kept);
    dev.set(corpus, held);
  }
  return { train, dev };
}

function wholeDocuments(documents: Kept[], share: number, seed: number): Kept[][] {
  const total = wordsIn(documents);
  const held = new Set<Kept>();
  let words = 0;
  for (const document of documents.length < LEAST_DOCUMENTS ? [] : new Random(seed).shuffle([...documents])) {
    if (words >= share * total || words + document.wordCount > total / 2 || !linkedIn([document])) continue;
    held.add(document);
    words += document.wordCount;
  }
  return [documents.filter((document) => !held.has(document)), [...held]];
}

function tails(documents: Document[], share: number): Document[][] {
  const cuts = documents.map((document) => sentencesWithin(document, (1 - share) * document.wordCount));
  return [
    documents.map((document, i) => excerpt(document, 0, cuts[i])),
    documents.map((document, i) => excerpt(document, cuts[i])).filter(({ wordCount }) => wordCount),
  ];
}

/** About `words` words, from the beginnings of some documents. */
export function sampleOf(documents: Kept[], words: number, seed: number): Document[] {
  const sample: Document[] = [];
  for (const kept of new Random(seed).shuffle([...documents])) {
    if (wordsIn(sample) >= words) break;
    const document = loaded(kept);
    sample.push(excerpt(document, 0, sentencesWithin(document, words / 2)));
  }
  return sample;
}

/** How many of the first sentences fit into `words`, and at least one. */
function sentencesWithin({ sentences }: Document, words: number): number {
  let count = 1;
  for (let sum = sentences[0].words.length; count < sentences.length; count++) {
    sum += sentences[count].words.length;
    if (sum > words) break;
  }
  return count;
}

/** A copy of the sentences `start` up to `end`, with their mentions. */
function excerpt(document: Document, start: number, end = document.sentences.length): Document {
  const copy = document.clone();
  for (const entity of copy.entities)
    entity.mentions = entity.mentions.filter(({ sentence }) => sentence.index >= start && sentence.index < end);
  for (const sentence of copy.sentences.splice(0).slice(start, end)) copy.addSentence(sentence);
  copy.sortEntities();
  return copy;
}
