import { onePer } from "../../core/memo.js";
import { quote } from "../faults.js";
import { LineParser } from "../parser.js";
import { type Parsed, parseBrackets } from "./brackets.js";
import { InlineDocument } from "./document.js";
import { parseRecord, SHAPE } from "./record.js";

const JSON_START = /^\s*(?:\[\s*\]?\s*$|(?:\[\s*)?\{\s*(?:"\w+"\s*:|$))/;
/** Chat models put their answer between these. */
const FENCE = /^\s*```\w*\s*$/;

/** Whether the start of a file is in one of the inline formats. A blind text has no mark by which to tell. */
export function isInline(head: string): boolean {
  if (/^\s*(?:```\w*\s*)?(?:\[\s*)?\{\s*"/.test(head)) {
    return /"clusters_token_offsets"\s*:|"doc_id"\s*:[^{[]*"tokens"\s*:\s*\[\s*"/.test(head);
  }
  if (/^\s*"clusters_token_offsets"\s*:\s*\[/m.test(head)) return true;
  return /^[^\t\n]*\|\[[\w.]+(?:[\], ]|$)/m.test(head) && !/^\d+(?:-\d+)?\t/m.test(head);
}

/** The entity ids of a run. Once they have started again, as sequential ids do, writers number all further entities. */
const idsOf = onePer(() => ({ seen: new Set<string | undefined>([undefined]), areKept: true }));

/**
 * Reads the formats of the shared task's track for language models: a document a line with brackets, or a JSON list.
 * With `onFault` it mends what is damaged, and gives one warning for each such document.
 */
export class InlineParser extends LineParser {
  #isJson?: boolean;
  #hasMentions = false;
  /** The JSON object that is being read. Each is parsed on its own, so a damaged one costs only itself. */
  #record?: { text: string; depth: number; line: number };
  readonly #ids = idsOf(this.options.counter ?? this);

  protected parseLine(line: string): void {
    if (line.trim() === "" || FENCE.test(line)) return;
    if (
      this.#isJson === undefined &&
      /^(?:# *(?:newdoc|sent_id|global\.\w+|text) *(?:id *)?=|#begin document|1\t)/.test(line)
    ) {
      this.fail("this file has columns, not inline brackets. Use ReadCoNLLU or ReadCoNLL2012.");
    }
    if (!this.#isJson && !this.#hasMentions && JSON_START.test(line)) {
      if (this.#isJson === false) this.#report(["JSON starts here, after lines of text. Remove those."]);
      this.#isJson = true;
    }
    this.#isJson ??= false;
    if (this.#isJson) this.#scan(line);
    else this.#add(parseBrackets(line), this.lineNumber);
  }

  protected override finish(): void {
    if (this.#record)
      this.#report(["the file ends inside this document. See if it was written to its end."], this.#record.line);
  }

  #scan(line: string): void {
    let from = 0;
    for (const { 0: mark, index } of line.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g)) {
      if (mark === "{" && !this.#record) {
        this.#skip(line.slice(from, index));
        this.#record = { text: "", depth: 0, line: this.lineNumber };
        from = index;
      }
      const record = this.#record;
      if (!record || mark.startsWith('"')) continue;
      record.depth += mark === "{" ? 1 : -1;
      if (record.depth > 0) continue;
      this.#record = undefined;
      this.#parseObject(record.text + line.slice(from, index + 1), record.line);
      from = index + 1;
    }
    if (this.#record) this.#record.text += `${line.slice(from)}\n`;
    else this.#skip(line.slice(from));
  }

  #skip(text: string): void {
    if (/[^\s[\],]/.test(text)) this.#report([`${quote(text.trim())} is not a document. Write each like ${SHAPE}.`]);
  }

  #parseObject(text: string, line: number): void {
    let record: Record<string, unknown>;
    try {
      record = JSON.parse(text);
    } catch (error) {
      const [, cause, lines = "1"] = /^(.*?)(?: in JSON at .*\(line (\d+).*)?$/s.exec((error as Error).message) ?? [];
      const fault = `this document is not valid JSON: ${cause.replace(/\s+/g, " ")}. Write it like ${SHAPE}.`;
      this.#report([fault], line + Number(lines) - 1);
      return;
    }
    this.#add(parseRecord(record), line);
  }

  #add({ id, tokens, clusters, faults }: Parsed, line: number): void {
    this.#report(faults, line);
    this.#hasMentions ||= clusters.length > 0;
    this.countLines(tokens.length);
    for (const { ranges } of clusters) for (const { first, last } of ranges) this.countMention(last - first + 1);
    const ids = this.#ids;
    ids.areKept &&= clusters.every((cluster) => !ids.seen.has(cluster.id));
    if (ids.areKept) for (const cluster of clusters) ids.seen.add(cluster.id);
    const document = InlineDocument.of(tokens, ids.areKept ? clusters : clusters.map(({ ranges }) => ({ ranges })));
    if (document.wordCount === 0) {
      if (faults.length === 0) this.warn("this document has no words, and is skipped.", line);
      return;
    }
    Object.assign(document, { id, source: this.at(line) });
    for (const sentence of document.sentences) this.describe(sentence);
    this.emit(document);
  }

  #report(faults: string[], line?: number): void {
    if (faults.length === 0) return;
    if (!this.options.onFault) this.fail(`${faults[0]} With lenient=1 the reader keeps what it can.`, line);
    const more = faults.length > 1 ? ` The document has ${faults.length} faults in all.` : "";
    this.warn(`${faults[0]}${more} What can be read is kept.`, line);
  }
}
