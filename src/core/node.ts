import { getAttribute, withAttribute } from "./attributes.js";
import type { Sentence } from "./sentence.js";

/** The CoNLL-U columns after ID, as written: `_` stands for no value. */
export type Columns = Record<
  "form" | "lemma" | "upos" | "xpos" | "feats" | "head" | "deprel" | "deps" | "misc",
  string
>;

/** An edge of the enhanced graph. `parent` is a node's id, or `0` for the root. */
export interface Dependency {
  parent: string;
  relation: string;
}

/** A word or an empty node. It keeps its line, and splits it only when a column is changed. */
export class Node {
  /** The place in `sentence.nodes`. */
  index = 0;
  /** Where the node stands in `document.text`, if it was tokenized from there. */
  range?: readonly [start: number, end: number];
  /**
   * The part of speech that the model predicted: a UPOS tag, `PRON possessive` or `DET possessive`.
   * It is never written to a column.
   */
  wordClass?: string;
  #line: string | undefined;
  #columns: string[] | undefined;
  /** HEAD as a number, which is 0 for `_` too; -1 until it is known. */
  #parent: number;

  /**
   * @param ord A word's number, from 1; for an empty node, the number of the word before it.
   * @param sub 0 for a word; for an empty node, the part of its id after the dot.
   * @param content The whole CoNLL-U line, or the columns that have a value.
   * @param parent HEAD as a number, from a reader that has it at hand.
   */
  constructor(
    readonly sentence: Sentence,
    readonly ord: number,
    readonly sub: number,
    content: string | Partial<Columns>,
    parent = -1,
  ) {
    this.#parent = parent;
    if (typeof content === "string") this.#line = content;
    else this.#columns = columnsOf(this.id, content);
  }

  get id(): string {
    return this.sub ? `${this.ord}.${this.sub}` : `${this.ord}`;
  }

  get isEmpty(): boolean {
    return this.sub > 0;
  }

  /** The CoNLL-U line. Its `Entity=` is brought up to date only by the writer; mentions live in the document. */
  get line(): string {
    this.#line ??= this.#split().join("\t");
    return this.#line;
  }

  #split(): string[] {
    this.#columns ??= (this.#line as string).split("\t");
    return this.#columns;
  }

  /** Ten strings for each of a million nodes would keep the garbage collector busy, so reading splits nothing. */
  #get(column: number): string {
    if (this.#columns) return this.#columns[column];
    const line = this.#line as string;
    let start = 0;
    for (let skipped = 0; skipped < column; skipped++) start = line.indexOf("\t", start) + 1;
    return line.slice(start, column < 9 ? line.indexOf("\t", start) : line.length);
  }

  #set(column: number, value: string): void {
    const text = String(value ?? "") || "_";
    if (this.#get(column) === text) return;
    if (/[\t\r\n]/.test(text))
      throw new RangeError(`A column cannot hold a tab or a line break: ${JSON.stringify(text)}`);
    this.#split()[column] = text;
    this.#line = undefined;
  }

  get form(): string {
    return this.#get(1);
  }
  set form(value: string) {
    this.#set(1, value);
  }
  get lemma(): string {
    return this.#get(2);
  }
  set lemma(value: string) {
    this.#set(2, value);
  }
  get upos(): string {
    return this.#get(3);
  }
  set upos(value: string) {
    this.#set(3, value);
  }
  get xpos(): string {
    return this.#get(4);
  }
  set xpos(value: string) {
    this.#set(4, value);
  }
  get feats(): string {
    return this.#get(5);
  }
  set feats(value: string) {
    this.#set(5, value);
  }
  get head(): string {
    return this.#get(6);
  }
  set head(value: string) {
    this.#set(6, value);
    this.#parent = -1;
  }
  get deprel(): string {
    return this.#get(7);
  }
  set deprel(value: string) {
    this.#set(7, value);
  }
  get deps(): string {
    return this.#get(8);
  }
  set deps(value: string) {
    this.#set(8, value);
  }
  get misc(): string {
    return this.#columns?.[9] ?? this.line.slice(this.line.lastIndexOf("\t") + 1);
  }
  set misc(value: string) {
    this.#set(9, value);
  }

  /** The basic parent; none for the root's children, for empty nodes, and without a tree. */
  get parent(): Node | undefined {
    if (this.#parent < 0) this.#parent = Number(this.head) || 0;
    return this.#parent > 0 ? this.sentence.words[this.#parent - 1] : undefined;
  }

  get dependencies(): Dependency[] {
    if (this.deps === "_") return [];
    return this.deps.split("|").map((edge) => {
      const colon = edge.indexOf(":");
      if (colon < 0) return { parent: edge, relation: "" };
      return { parent: edge.slice(0, colon), relation: edge.slice(colon + 1) };
    });
  }

  /** The parents in the enhanced graph, or without DEPS the basic one. `undefined` stands for the root. */
  get enhancedParents(): (Node | undefined)[] {
    if (this.deps !== "_") return this.dependencies.map(({ parent }) => this.sentence.node(parent));
    return this.isEmpty ? [] : [this.parent];
  }

  /** An attribute of MISC; the empty string if it stands there without a value. */
  getMisc(name: string): string | undefined {
    return getAttribute(this.misc, name);
  }

  /** Sets or removes an attribute of MISC. A change orders the attributes by name, as Udapi does. */
  setMisc(name: string, value: string | undefined): void {
    if (this.getMisc(name) !== value) this.misc = withAttribute(this.misc, name, value);
  }
}

/** Spelt out, since a loop over the names would take a tenth of the time of tokenizing. */
function columnsOf(
  id: string,
  { form, lemma, upos, xpos, feats, head, deprel, deps, misc }: Partial<Columns>,
): string[] {
  const columns = [id, form, lemma, upos, xpos, feats, head, deprel, deps, misc];
  for (let at = 1; at < columns.length; at++) columns[at] ??= "_";
  return columns as string[];
}
