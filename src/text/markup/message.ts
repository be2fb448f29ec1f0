/** Reads a decoded mail: who wrote each line of it, and to whom. */
import type { Turn } from "../../core/document.js";
import { isLayoutWord } from "../../lang/layout.js";
import { NAME_ASIDE } from "./display-names.js";
import { DATE_WORD, FULL_DATE, hasWrote, Mailboxes } from "./mailboxes.js";
import { type Parsed, PlainText } from "./plain-text.js";

interface Line {
  /** Where its words start, after the marks of quotation. */
  start: number;
  words: string;
  /** How many times it is quoted. */
  depth: number;
}

type Parties = Pick<Turn, "speaker" | "addressee">;

const HEADER = /^\*?([\p{L}-]{1,20})\*? ?[:：]\*? *(.*)$/u;
/** The headers that list who else gets a message. Those of other languages are known by their addresses. */
const COPIES = /^(?:b?cc|[ck]opi[ae]?)$/i;

export function parseMessage(source: string): Parsed {
  const lines = Array.from(source.matchAll(/^((?: ?>)*) ?(.*)$/gm), ({ 0: line, 1: marks, 2: words, index }) => ({
    start: index + line.length - words.length,
    words: words.trimEnd(),
    depth: marks.replaceAll(" ", "").length,
  }));
  const names = new Mailboxes();
  const text = new PlainText(source);
  const turns: Turn[] = [];
  /** By depth. */
  const parties: Parties[] = [];
  let previous: Parties | undefined;

  for (let index = 0; index < lines.length; ) {
    const { depth } = lines[index];
    const headers = headersAt(lines, index);
    const attribution = headers.length > 0 ? [] : attributionAt(lines, index);
    const introduction = [...headers, ...attribution];
    if (headers.length > 0) {
      parties.length = depth;
      parties[depth] = partiesOf(headers, names);
    } else if (attribution.length > 0) {
      const next = lines.slice(index + attribution.length, index + attribution.length + 4).find(({ words }) => words);
      const quoted = next && next.depth > depth ? depth + 1 : depth;
      const speaker = names.ofAttribution(attribution.map(({ words }) => words).join(" "));
      const replier = parties[depth]?.speaker;
      parties.length = quoted;
      parties[quoted] = { speaker, addressee: replier === speaker ? undefined : replier };
    }
    // A quotation whose writer is not named is still not the sender's.
    parties[depth] ??= {};
    for (const line of introduction.length > 0 ? introduction : [lines[index]]) {
      index++;
      if (!line.words) {
        text.space("\n\n");
        continue;
      }
      // Each header is a sentence of its own, which nobody says.
      const current = headers.length > 0 || line === attribution[0] ? {} : attribution[0] ? previous : parties[depth];
      text.space("\n");
      const start = text.length;
      text.copy(line.start, line.start + line.words.length);
      for (const [from, to] of unsaidIn(line.words, headers.length > 0, line === attribution[0]))
        text.structure.skipped.push({ start: line.start + from, end: line.start + to });
      if (current !== previous) turns.push({ start, end: start, ...current });
      turns[turns.length - 1].end = text.length;
      previous = current;
    }
  }
  // The subject heads the message. Like the date, it is no prose that a pronoun could refer to.
  const own = headersAt(lines, 0).map(({ start, words }) => ({ start, end: start + words.length, words }));
  const unsaid = own.filter(({ words }) => /^(?:Date|Subject): /.test(words));
  text.structure.skipped.push(...unsaid.map(({ start, end }) => ({ start, end })));
  const parsed = text.finish("eml");
  parsed.structure.headings = unsaid.flatMap(({ start, end, words }) =>
    words.startsWith("Subject") ? { start, end, level: 1, title: words.slice("Subject: ".length) } : [],
  );
  return { ...parsed, turns };
}

function partiesOf(headers: Line[], names: Mailboxes): Parties {
  const fields: { label: string; value: string }[] = [];
  for (const { words } of headers) {
    const [, label, value] = HEADER.exec(words) ?? [];
    if (label) fields.push({ label, value });
    else fields[fields.length - 1].value += words;
  }
  const [from, to] = (["from", "to"] as const).map((kind) => fields.find(({ label }) => isLayoutWord(kind, label)));
  const speaker = names.of(from?.value ?? "");
  const recipients = names.ofList(to?.value ?? "");
  const copied = fields
    .filter(
      ({ label, value }) => COPIES.test(label) || (value.includes("@") && !/^(?:reply|sender|subject)/i.test(label)),
    )
    .flatMap((field) => (field === from || field === to ? [] : names.ofList(field.value)));
  // A "you" that is said to several is no one of them.
  const isToOne = recipients.length === 1 && copied.every((name) => name === speaker || name === recipients[0]);
  return { speaker, addressee: isToOne ? recipients[0] : undefined };
}

/** Where a line has what is no prose and names nobody: addresses, and the labels, asides and dates that programs add. */
function unsaidIn(words: string, isHeader: boolean, isAttribution: boolean): [start: number, end: number][] {
  const find = (pattern: RegExp) =>
    Array.from(words.matchAll(pattern), ({ 0: found, index }): [number, number] => [index, index + found.length]);
  const addresses = find(/<[^\s<>]{1,2000}>/g);
  if (isAttribution) {
    const date = find(/\S+/g).findLast(
      (word) => DATE_WORD.test(words.slice(...word)) && !words.slice(...word).includes("@"),
    );
    const isFirst = date && !hasWrote(words.slice(0, date[0]));
    return [...addresses, ...find(NAME_ASIDE), ...(isFirst ? [[0, date[1]] as [number, number]] : [])];
  }
  if (!isHeader) return addresses;
  const value = HEADER.exec(words)?.[2] ?? words;
  const isDate = /\d:\d\d|\d{4}$/.test(value) && !value.includes("@");
  // "Nair, Priya" would read as two people.
  const isInverted = new Mailboxes().ofList(value).some((name) => !name.includes("@") && !value.includes(name));
  return [[0, words.length - (isDate || isInverted ? 0 : value.length)], ...addresses, ...find(NAME_ASIDE)];
}

/** The headers of the message itself, or of one that it forwards or quotes as Outlook does. */
function headersAt(lines: Line[], first: number): Line[] {
  const [, name = ""] = HEADER.exec(lines[first].words) ?? [];
  if (first === 0 ? !name : !isLayoutWord("from", name)) return [];
  let end = first + 1;
  // A list of recipients may be wrapped.
  const goesOn = (at: number) => /[<,;]$/.test(lines[at - 1].words) && lines[at].words.includes("@");
  while (lines[end]?.depth === lines[first].depth && (HEADER.test(lines[end].words) || goesOn(end))) end++;
  return first === 0 || end - first > 1 ? lines.slice(first, end) : [];
}

/** "On 3 March, Ann <ann@example.com> wrote:", which may be wrapped, or stand between dashes. */
function attributionAt(lines: Line[], first: number): Line[] {
  const { depth, words } = lines[first];
  const isOne = (sentence: string, after: number) => {
    const isDashed = /^-{2,}[^-].*--$/.test(sentence);
    if (!(isDashed || /[:：]$/.test(sentence)) || !hasWrote(sentence)) return false;
    const next = lines.slice(after, after + 3).find((line) => line.words);
    if ((next?.depth ?? 0) > depth || /\d\d.*@/.test(sentence)) return true;
    // Prose says who wrote something too. A program gives a name, between long rules or with the day and the time.
    const isStamped = /\d{4}.*\d:\d\d/.test(sentence) && /(?<![\d:])\d\d?(?![\d:])/.test(sentence);
    const isNamed = /^\P{Ll}|@/u.test(new Mailboxes().ofAttribution(sentence) ?? "");
    return isNamed && (isStamped || (isDashed && sentence.startsWith("---")));
  };
  if (words.length > 300) return [];
  if (isOne(words, first + 1)) return [lines[first]];
  const second = lines[first + 1];
  if (!second || second.words.length > 300) return [];
  // Only a date shows that the line before belongs to it.
  const isWrapped = second.depth === depth && FULL_DATE.test(words) && !FULL_DATE.test(second.words);
  return isWrapped && isOne(`${words} ${second.words}`, first + 2) ? [lines[first], second] : [];
}
