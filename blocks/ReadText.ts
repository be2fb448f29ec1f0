import { basename } from "node:path";
import type { Document } from "../src/core/document.js";
import { onePer } from "../src/core/memo.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";
import { STDIN } from "../src/pipeline/files/find-sources.js";
import { checkIsText, markupDocument, readWhole } from "../src/text/sources/read.js";
import { recordDocument } from "../src/text/sources/records.js";

const FORMATS = {
  txt: "text",
  md: "markdown",
  markdown: "markdown",
  html: "html",
  htm: "html",
  xhtml: "html",
  jsonl: "jsonl",
  ndjson: "jsonl",
} as const;

/** How another format starts, and what reads it. */
const LOOKS: [RegExp, string][] = [
  [/^1(\t[^\t\n]+){9}$/m, "CoNLL-U, which ReadCoNLLU reads"],
  [/^\{.*"text"\s*:/, "JSON Lines, which format=jsonl reads"],
  [/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|body|p|div|h1)[\s>]/i, "HTML, which format=html reads"],
];

/** So many ids are remembered, for made-up ones to avoid. */
const REMEMBERED = 1_000_000;

/** Makes up ids that differ from those before them: files in different folders may share a name. */
class Ids {
  readonly #uses = new Map<string, number>();

  note(id: string): void {
    if (this.#uses.size < REMEMBERED && !this.#uses.has(id)) this.#uses.set(id, 1);
  }

  /** `name`, or else `name~2`, `name~3`, ... */
  make(name: string): string {
    const uses = (this.#uses.get(name) ?? 0) + 1;
    if (uses > 1) this.#uses.set(name, uses);
    else this.note(name);
    return uses > 1 ? this.make(`${name}~${uses}`) : name;
  }
}

const idsOf = onePer(() => new Ids());

export const ReadText = defineReader({
  name: "ReadText",
  description:
    "Reads plain text, Markdown or HTML, for Tokenize.\n\n" +
    "A document's id is its file's name without the extension, followed by the line where a file holds several.",
  extensions: Object.keys(FORMATS),
  parameters: {
    format: {
      type: "string",
      enum: ["auto", "text", "markdown", "html", "lines", "jsonl"],
      default: "auto",
      description:
        "text, markdown, html: a file is one document. lines: each line is one. jsonl: each line is " +
        '`{"id": …, "text": …}`, with `"speakers"` for the lines of the text, or with `"turns": [{"speaker": …, ' +
        '"text": …}]` in its place; its other fields go on to WriteJSON. auto: by the extension, else text.',
    },
    markup: {
      type: "string",
      enum: ["text", "markdown", "html"],
      default: "text",
      description: "What the texts of format=lines and format=jsonl are written in.",
    },
  },
  async *parse(source, options, context) {
    const file = source.name;
    const [, stem, extension = ""] = /^(.+?)(?:\.([^.]*))?$/s.exec(basename(file).replace(/\.gz$/i, "")) ?? [];
    const named = Object.entries(FORMATS).find(([known]) => known === extension.toLowerCase())?.[1];
    const format = options.format === "auto" ? (named ?? "text") : options.format;
    const ids = idsOf(options);
    const name = ids.make(file === STDIN ? "stdin" : (stem ?? "text"));

    if (format !== "lines" && format !== "jsonl") {
      const text = await readWhole(source.text(), file);
      const look = format === "text" && LOOKS.find(([start]) => start.test(text.slice(0, 5000)));
      if (look) context.warn(`${file} looks like ${look[1]}.`);
      return yield await markupDocument(text, format, name, { file });
    }

    let warned = false;
    const warn = (message: string) => {
      if (!warned) context.warn(message);
      warned = true;
    };
    let line = 0;
    for await (const batch of source.lines()) {
      for (const content of batch) {
        const at = { file, line: ++line };
        if (!content.trim()) continue;
        checkIsText(content, at);
        const document: Document = await (format === "jsonl"
          ? recordDocument(content, at, { format: options.markup, warn })
          : markupDocument(content, options.markup, undefined, at));
        if (document.id === undefined) document.id = ids.make(`${name}-${line}`);
        else ids.note(document.id);
        yield document;
      }
    }
  },
});
