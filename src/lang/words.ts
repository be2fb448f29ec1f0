import type { Node } from "../core/node.js";

export function wordSet(words = ""): ReadonlySet<string> {
  return new Set(words.match(/\S+/g));
}

/** Each word of some sets, with the first of its set. Commas part the sets. */
export function byFirstWord(sets: string): ReadonlyMap<string, string> {
  return new Map(sets.split(",").flatMap((set) => [...wordSet(set)].map((word, _, [first]) => [word, first])));
}

/** The word so many places after another in its sentence, or before it. */
export function wordAt({ sentence, ord }: Node, offset: number): Node | undefined {
  return sentence.words[ord - 1 + offset];
}

/** A form as the lists spell it. */
export function plain(form: string): string {
  const lower = form.toLowerCase();
  return lower.includes("’") ? lower.replace("’", "'") : lower;
}

/** The empty string stands for no word. */
export function plainForm(word: Node | undefined): string {
  return word ? plain(word.form) : "";
}

/** Whether the word is the first of its sentence or of a quotation. */
export function opensSentence(word: Node): boolean {
  const before = wordAt(word, -1)?.form ?? ":";
  return /^["'“‘„«»(:—–¿¡•*]$/.test(before) || (word.ord === 2 && !/^\p{L}/u.test(before));
}
