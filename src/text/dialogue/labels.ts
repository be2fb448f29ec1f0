/** Finds the turns among a document's words: by `# speaker`, and by the labels of a transcript or a play. */
import { isConversation, isLabel, spellings } from "../sources/turns.js";
import { withoutGreetings } from "../structure/sections.js";
import type { Stretch, Words } from "./words.js";

/** What one speaker says, without the label. */
export interface LabelledTurn extends Stretch {
  label: string;
  /** The words of the label's name, if the text has them. */
  name?: Stretch;
  /** What the input calls the one who is spoken to. */
  addressee?: string;
}

/** In words, how much of a time stamp may stand before a label, and of an aside after it. */
const REACH = 16;

export function labelledTurns(words: Words): LabelledTurn[] {
  const given = byComments(words);
  // Tokenize has looked for the labels of a raw text, unless it was told not to.
  return given.length > 0 || words.document.text !== undefined ? given : inTokens(words);
}

function byComments(words: Words): LabelledTurn[] {
  const turns: LabelledTurn[] = [];
  const spelling = spellings();
  for (let start = 0, end = 0; start < words.length; start = end + 1) {
    end = words.sentenceAt(start).end;
    const [speaker, to] = ["speaker", "addressee"].map((name) => words.nodes[start].sentence.getComment(name));
    if (!speaker) continue;
    const [label, last] = [spelling(speaker), turns.at(-1)];
    const goesOn = last?.label === label && last.end === start - 1;
    const written = goesOn && !words.startsParagraph(start) ? undefined : findLabel(words, label, { start, end });
    if (goesOn && !written) last.end = end;
    else turns.push({ start, end, label, addressee: to && !to.includes(",") ? spelling(to) : undefined, ...written });
  }
  return turns.filter(({ start, end }) => start <= end);
}

/** Where a sentence opens with its speaker's name, and where the speaker's own words start. */
function findLabel(words: Words, label: string, sentence: Stretch): { name: Stretch; start: number } | undefined {
  const wanted = label.replaceAll(" ", "").toLowerCase();
  const isStamp = (at: number) => /^(?:\P{L}*|[\d:]*[ap]\.?m\.?)$/iu.test(words.form(at));
  let start = sentence.start;
  while (start < sentence.start + REACH && isStamp(start)) start++;
  let [next, found] = [start, ""];
  while (found.length < wanted.length && next <= sentence.end) found += words.form(next++).toLowerCase();
  if (found.replace(/\.$/, "") !== wanted.replace(/\.$/, "")) return undefined;

  const name = { start, end: next - 1 };
  for (let at = next, isAside = false; at <= Math.min(next + REACH, sentence.end); at++) {
    const form = words.form(at);
    if (!isAside && /^[:：.>–—-]$/.test(form)) return { name, start: at + 1 };
    if (/^[[\]()]$/.test(form)) isAside = /[[(]/.test(form);
    else if (!isAside && !isStamp(at)) break;
  }
  // Without a colon, a label is in capitals or brackets, or has its line to itself.
  if (words.form(start - 1) === "[" && words.form(next) === "]") return { name, start: next + 1 };
  let body = next;
  while (body <= sentence.end && body < next + REACH && !words.startsLine(body) && isStamp(body)) body++;
  if (words.startsLine(body)) return { name, start: body };
  return /\p{Ll}/u.test(words.form(start)) ? undefined : { name, start: next };
}

/** In tokenized text, a label opens a sentence and ends in a colon, or is a sentence in capitals. */
function inTokens(words: Words): LabelledTurn[] {
  const found: { speaker: string; name: Stretch }[] = [];
  const spelling = spellings();
  for (let start = 0; start < words.length; start++) {
    if (!words.startsSentence(start) || words.isLowerCase(start)) continue;
    let next = start;
    while (next < start + 4 && /^\p{L}/u.test(words.form(next))) next++;
    const label = words.forms.slice(start, next).join(" ");
    const isCue = /^\p{Lu}{2}[\p{Lu} -]*$/u.test(label) && words.form(next) === "." && words.startsSentence(next + 1);
    if (label && (isCue || words.form(next) === ":") && isLabel(label))
      found.push({ speaker: spelling(label), name: { start, end: next - 1 } });
  }
  const turns = withoutGreetings(found, words.language).map(({ speaker: label, name }, at, all) => ({
    start: name.end + 2,
    end: (all[at + 1]?.name.start ?? words.length) - 1,
    label,
    name,
  }));
  const labels = turns.map(({ label }) => label);
  const isDense = turns.length * 20 > words.document.sentences.length;
  return isDense && isConversation(labels, () => false) ? turns.filter(({ start, end }) => start <= end) : [];
}
