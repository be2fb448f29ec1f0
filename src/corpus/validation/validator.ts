import type { Document } from "../../core/document.js";
import { locate } from "../../core/errors.js";
import { EntityNumbering } from "../../core/numbering.js";
import type { Sentence } from "../../core/sentence.js";
import { parseConllu } from "../../formats/conllu/parser.js";
import { ConlluWriter } from "../../formats/conllu/writer.js";
import { FileChecker } from "./checker.js";
import type { Rule } from "./rules.js";

export interface Finding {
  rule: Rule;
  /** The place and the cause, as a sentence. */
  message: string;
  sentence: Sentence;
}

/** Checks the documents of a pipeline, each input file on its own. */
export class Validator {
  readonly #numbering = new EntityNumbering();
  #file?: { name: string | undefined; checker: FileChecker; writer: ConlluWriter };

  /** Checks a document as it was read or, if a block has changed its coreference, as it would be written. */
  check(document: Document): Finding[] {
    const name = document.source?.file;
    if (!this.#file || this.#file.name !== name) {
      this.#file = { name, checker: new FileChecker(), writer: new ConlluWriter(this.#numbering) };
    }
    const written = this.#file.writer.format(document).split("\n\n").slice(0, -1);
    const read = document.sentences.map(linesOf);
    const lines = spellsCoreference(read, document) ? read : written.map((sentence) => sentence.split("\n"));
    return this.#file.checker.check(lines, document.isContinuation).map(({ rule, cause, sentence: index, row }) => {
      const sentence = document.sentences[index];
      // The writer adds comments, never nodes, so rows keep their distance from the sentence's end.
      const offset = Math.max(0, read[index].length - (lines[index].length - row));
      const line = sentence.line === undefined ? undefined : sentence.line + offset;
      const where = line === undefined ? ` in sentence ${sentence.id ?? index + 1}` : "";
      return {
        rule,
        sentence,
        message: locate(`${cause}${where}.`, name === undefined ? undefined : { file: name, line }),
      };
    });
  }
}

function linesOf({ comments, nodes, multiwordTokens }: Sentence): string[] {
  const lines = [...comments];
  let token = 0;
  for (const { ord, line } of nodes) {
    if (multiwordTokens[token]?.first === ord) lines.push(multiwordTokens[token++].line);
    lines.push(line);
  }
  return lines;
}

/** Whether the lines, read again, give the document's coreference. */
function spellsCoreference(sentences: string[][], document: Document): boolean {
  if (document.header === undefined && !sentences.some((lines) => lines.some((line) => /[\t|]Entity\b/.test(line)))) {
    return false;
  }
  const header = document.header === undefined ? "" : `# global.Entity = ${document.header}\n`;
  const text = header + sentences.map((lines) => lines.join("\n")).join("\n\n");
  const [again] = parseConllu(text, { onFault() {} });
  return again !== undefined && describe(again) === describe(document);
}

function describe({ entities }: Document): string {
  const mentions = entities.flatMap(({ id, type, mentions }) =>
    mentions.map(({ sentence, head, nodes, fields }) =>
      JSON.stringify([id, type, sentence.index, head.index, nodes.map(({ index }) => index), fields]),
    ),
  );
  return mentions.sort().join();
}
