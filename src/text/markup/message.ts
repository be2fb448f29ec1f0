/** Reads a decoded mail: who wrote each line of it, and to whom. */
import type { Turn } from "../../core/document.js";
import { isLayoutWord } from "../../lang/layout.js";
import { type Parsed, PlainText } from "./plain-text.js";

interface Line {
  /** Where its words start, after the marks of quotation. */
  start: number;
  words: string;
  /** How many times it is quoted. */
  depth: number;
}

type Parties = Pick<Turn, "speaker" | "addressee">;

const ADDRESS = /[<[(]?(?:mailto:)?([^\s<>[\](),;:"]{1,64}@[\w.-]{1,255})[>\])]?/g;
const HEADER = /^\*?([\p{L}-]{1,20})\*? ?[:：]\*? *(.*)$/u;

export function parseMessage(source: string): Parsed {
  const lines = Array.from(source.matchAll(/^((?: ?>)*) ?(.*)$/gm), ({ 0: line, 1: marks, 2: words, index }) => ({
    start: index + line.length - words.length,
    words: words.trimEnd(),
    depth: marks.replaceAll(" ", "").length,
  }));
  const names = new Names();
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
      const field = (kind: "from" | "to") => {
        const fields = headers.map(({ words }) => HEADER.exec(words));
        return fields.find((found) => found && isLayoutWord(kind, found[1]))?.[2] ?? "";
      };
      parties.length = depth;
      parties[depth] = { speaker: names.of(field("from")), addressee: names.ofOnly(field("to")) };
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
      for (const { 0: address, index } of line.words.matchAll(/<[^\s<>]{1,2000}>/g))
        text.structure.skipped.push({ start: line.start + index, end: line.start + index + address.length });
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

/** The headers of the message itself, or of one that it forwards or quotes as Outlook does. */
function headersAt(lines: Line[], first: number): Line[] {
  const [, name = ""] = HEADER.exec(lines[first].words) ?? [];
  if (first === 0 ? !name : !isLayoutWord("from", name)) return [];
  let end = first + 1;
  while (lines[end]?.depth === lines[first].depth && HEADER.test(lines[end].words)) end++;
  return first === 0 || end - first > 1 ? lines.slice(first, end) : [];
}

/** "On 3 March, Ann <ann@example.com> wrote:", which may be wrapped. */
function attributionAt(lines: Line[], first: number): Line[] {
  const { depth, words } = lines[first];
  const isOne = (sentence: string, after: number) => {
    if (!/[:：]$/.test(sentence) || !sentence.match(/\p{L}+/gu)?.some((word) => isLayoutWord("wrote", word)))
      return false;
    const next = lines.slice(after, after + 3).find((line) => line.words);
    return (next?.depth ?? 0) > depth || /\d\d.*@/.test(sentence);
  };
  if (words.length > 300) return [];
  if (isOne(words, first + 1)) return [lines[first]];
  const second = lines[first + 1];
  // Only a date shows that the line before belongs to it.
  const isWrapped = second?.depth === depth && /\d{4}|\d:\d\d/.test(words) && !/\d{4}|\d:\d\d/.test(second.words);
  return isWrapped && isOne(`${words} ${second.words}`, first + 2) ? [lines[first], second] : [];
}

/** Gives one name to each address, however the programs of a thread spell it. */
class Names {
  readonly #byAddress = new Map<string, string>();

  of(mailbox: string): string | undefined {
    const address = [...mailbox.matchAll(ADDRESS)][0]?.[1].toLowerCase();
    const written = mailbox
      .replace(ADDRESS, "")
      .replace(/["<>*]|^[\s,']+|[\s,']+$/g, "")
      .trim();
    const name = this.#byAddress.get(address) ?? (written.replace(/^([^,]+), (?![JS]r\b)([^,]+)$/, "$2 $1") || address);
    if (address && written) this.#byAddress.set(address, name);
    return name;
  }

  /** A "you" that is said to several is no one of them. */
  ofOnly(list: string): string | undefined {
    const mailboxes = list.includes("@") ? (list.match(/[^@]+@[^,;]+/g) ?? []) : list.split(";");
    const names = mailboxes.map((mailbox) => this.of(mailbox.replace(/^[,;]/, "")));
    return names.length === 1 ? names[0] : undefined;
  }

  /** The name stands after the date or before it, and beside the verb. */
  ofAttribution(line: string): string | undefined {
    const address = line.match(ADDRESS)?.[0] ?? "";
    const words = line
      .replace(ADDRESS, " ")
      .replace(/[:：]$/, "")
      .split(/\s+/)
      .filter(Boolean);
    const isDate = (word: string) => /\d|^(?:[AP]\.?M\.?|[A-Z]{1,3}T|UTC|Uhr),?$/.test(word);
    const verb = words.findIndex((word) => word.match(/\p{L}+/gu)?.some((part) => isLayoutWord("wrote", part)));
    const afterDate = words.slice(words.findLastIndex(isDate) + 1).filter((word) => word !== words[verb]);
    const name = afterDate.length > 0 ? afterDate : words.slice(0, verb);
    // The small words of the formula, as in "a écrit", stand at the name's ends.
    const isName = (word: string) => !/^\p{Ll}/u.test(word);
    const kept = name.some(isName) ? name.slice(name.findIndex(isName), name.findLastIndex(isName) + 1) : name;
    return this.of(`${kept.join(" ")} ${address}`);
  }
}
