import type { Document } from "../../core/document.js";
import { overlapping } from "../../core/structure.js";
import { toPlain } from "./offsets.js";

/** A sentence's first letter may have been made a capital. */
const keyOf = (words: string) => words.charAt(0).toLowerCase() + words.slice(1);

/** Knows how a document writes each piece of its inline code, so that a name which holds one can be written so too. */
export class InlineCode {
  readonly #written = new Map<string, string>();
  readonly #pattern?: RegExp;

  constructor({ text = "", markup, structure, sentences }: Document, view: "source" | "plain") {
    const code = structure?.code ?? [];
    if (code.length === 0) return;
    for (const { start, end } of code) {
      const source = text.slice(start, end);
      const seen = (markup?.plain.slice(...toPlain(markup, [start, end])) ?? source).trim().replace(/\s+/g, " ");
      if (seen && (view === "plain" || isWhole(source)))
        this.#written.set(keyOf(seen), view === "plain" ? seen : source);
    }
    // Where "file" is both code and a word, "the file" is prose.
    for (const { words } of sentences) {
      for (const { form, range } of words) if (range && !overlapping(code, range)[0]) this.#written.delete(keyOf(form));
    }
    const choices = [...this.#written.keys()]
      .sort((a, b) => b.length - a.length)
      .map((key) => key.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    if (choices.length > 0)
      this.#pattern = new RegExp(String.raw`(?<![\p{L}\d])(${choices.join("|")})(?![\p{L}\d])`, "iu");
  }

  /** The words with their code as the document writes it, and the rest as `write` does. */
  restore(words: string, write: (prose: string) => string): string {
    const parts = this.#pattern ? words.split(this.#pattern) : [words];
    return parts.map((part, index) => (index % 2 ? this.#written.get(keyOf(part)) : undefined) ?? write(part)).join("");
  }
}

/** Whether it can stand anywhere: on one line, with its tag closed, and without an id. */
function isWhole(source: string): boolean {
  return !/[\r\n]|\sid=/.test(source) && (!source.startsWith("<") || /<\/\w+\s*>$/.test(source));
}
