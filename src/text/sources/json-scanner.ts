import { UdcorefError } from "../../core/errors.js";

/** In characters, of one object. */
const LONGEST = 300_000_000;

export type Fields = Record<string, unknown>;

/** An object at the top of a file of JSON, or in a list there. */
export interface JsonRecord {
  fields: Fields;
  json: string;
  line: number;
  /** The line on which an object or a list in it opens. */
  lineOf(value: unknown): number;
}

/** Finds the objects in JSON as its pieces come: one, one on each line, or a list of them, however laid out. */
export class RecordScanner {
  #line = 1;
  #json = "";
  /** The lines on which the brackets that are still open stand, and those of the closed ones, in order of closing. */
  readonly #open: number[] = [];
  #closed: number[] = [];
  #state: "plain" | "string" | "escape" | "fence" = "plain";
  #lists = 0;
  #previous = "";

  /** @param shape An example of a record, for messages. */
  constructor(
    private readonly file: string,
    private readonly shape: string,
  ) {}

  *push(piece: string): Iterable<JsonRecord> {
    let from = 0;
    for (let at = 0; at < piece.length; at++) {
      const sign = piece[at];
      if (sign === "\r" || sign === "\n") this.#endLine(sign);
      else if (this.#state === "escape") this.#state = "string";
      else if (this.#state === "string") this.#state = sign === "\\" ? "escape" : sign === '"' ? "plain" : "string";
      else if (this.#open.length === 0 && sign !== "{") this.#between(sign, piece.slice(at, at + 40));
      else if (sign === '"') this.#state = "string";
      else if (sign === "{" || sign === "[") from = this.#open.push(this.#line) === 1 ? at : from;
      else if (sign === "}" || sign === "]") {
        this.#closed.push(this.#open.pop() as number);
        if (this.#open.length === 0) yield this.#parse(this.#json + piece.slice(from, at + 1));
      }
      this.#previous = sign;
    }
    if (this.#open.length > 0) this.#json += piece.slice(from);
    if (this.#json.length <= LONGEST) return;
    const limit = LONGEST.toLocaleString("en");
    this.#fail(`the document exceeds the limit of ${limit} characters. Divide it into several.`, this.#open[0]);
  }

  end(): void {
    if (this.#open.length === 0 && this.#lists === 0) return;
    this.#fail("a bracket is still open at the end of the file. See if it was written to its end.", this.#open[0]);
  }

  #fail(message: string, line?: number): never {
    throw new UdcorefError(message, { file: this.file, line });
  }

  #endLine(sign: string): void {
    if (this.#state === "string" || this.#state === "escape") {
      this.#fail("a string is still open at the end of the line. Close it, or write the break as \\n.", this.#line);
    }
    this.#state = "plain";
    if (sign === "\r" || this.#previous !== "\r") this.#line++;
  }

  /** Language models put JSON between Markdown's fences. */
  #between(sign: string, rest: string): void {
    if (this.#state === "fence" || sign === "`") this.#state = "fence";
    else if (sign === "[") this.#lists++;
    else if (sign === "]" && this.#lists > 0) this.#lists--;
    else if (!/[\s,]/.test(sign)) {
      this.#fail(
        `${JSON.stringify(rest.split(/[\r\n]/)[0])} is not a JSON object. Write a document like ${this.shape}.`,
        this.#line,
      );
    }
  }

  #parse(json: string): JsonRecord {
    const closed = this.#closed;
    const line = closed[closed.length - 1];
    [this.#json, this.#closed, this.#state] = ["", [], "plain"];
    const lines = new Map<unknown, number>();
    // The parser, too, completes objects and lists in the order in which they close.
    const note = (_: string, value: unknown) => {
      if (typeof value === "object" && value) lines.set(value, closed[lines.size]);
      return value;
    };
    try {
      const fields = JSON.parse(json, line === this.#line ? undefined : note);
      return { fields, json, line, lineOf: (value) => lines.get(value) ?? line };
    } catch (error) {
      const [cause, place = 0] = (error as Error).message.split(/ at position (\d+)/);
      const at = line + json.slice(0, Number(place)).split(/\r\n?|\n/).length - 1;
      this.#fail(`this is not JSON (${cause.replace(/\s+/g, " ")}). Write a document like ${this.shape}.`, at);
    }
  }
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
