/** Brings the layouts of other tools, which list a document's words without sentences, into that of e2e-coref. */

type Fields = Record<string, unknown>;

/** Those of wl-coref, of AllenNLP, and of fastcoref and most datasets. */
const WORD_KEYS = ["cased_words", "document", "tokens", "words"];

const TERMINAL = /^\p{STerm}+$/u;
const CLOSING = /^(?:[\p{Pe}\p{Pf}]|''|-R[RSC]B-)$/u;

/** The record with `sentences`, and with `speakers` for them. */
export function withSentences(record: Fields, clusters: unknown): Fields {
  const words = WORD_KEYS.map((key) => record[key]).find(Array.isArray);
  if (record.sentences !== undefined || !words) return record;
  if (words.every(Array.isArray)) return { ...record, sentences: words };
  const { sent_id: numbers, speaker, speakers = speaker } = record;
  const isPerWord = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === words.length;
  const starts = isPerWord(numbers)
    ? words.flatMap((_, at) => (at === 0 || numbers[at] !== numbers[at - 1] ? at : []))
    : sentenceStarts(words, clusters);
  const cut = (list: unknown[]) => starts.map((start, index) => list.slice(start, starts[index + 1]));
  return { ...record, sentences: cut(words), speakers: isPerWord(speakers) ? cut(speakers) : undefined };
}

/** After each full stop, but never inside a mention. */
function sentenceStarts(words: unknown[], clusters: unknown): number[] {
  const reaches = new Int32Array(words.length);
  for (const mention of Array.isArray(clusters) ? clusters.flat() : []) {
    const [first, last] = Array.isArray(mention) ? mention : [];
    if (Number.isInteger(first) && Number.isInteger(last)) reaches[first] = Math.max(reaches[first], last);
  }
  const starts = [0];
  let [reach, isEnded] = [0, false];
  for (const [at, word] of words.entries()) {
    const form = typeof word === "string" ? word : "";
    const goesOn = TERMINAL.test(form) || (isEnded && CLOSING.test(form));
    if (isEnded && !goesOn && reach < at) starts.push(at);
    [reach, isEnded] = [Math.max(reach, reaches[at]), goesOn];
  }
  return starts;
}

/** Whether the start of a file of JSON shows lists of words, and no text. */
export function listsWords(start: string): boolean {
  const lists = new RegExp(String.raw`"(?:${WORD_KEYS.join("|")})"\s*:\s*\[\s*(?:\[\s*)?"`);
  return /"sentences"\s*:\s*\[\s*\[\s*"/.test(start) || (lists.test(start) && !/"text"\s*:\s*"/.test(start));
}
