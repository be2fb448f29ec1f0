import type { Document } from "../../core/document.js";
import { locate, UdcorefError, UsageError } from "../../core/errors.js";
import { type Documents, describeDocument, type Stage } from "../stage.js";
import type { Job, Notice, Outcome, Stretch } from "./job.js";
import { type Journal, keyOf } from "./journal.js";
import type { Rejects } from "./rejects.js";
import { type Packet, pack, unpack } from "./wire.js";

/** Short documents travel together until a job has this many words, which makes its fixed cost small. */
const JOB_WORDS = 2000;
/** What a document counts for beyond its words, so that a job of empty ones has an end too. */
const DOCUMENT_WORDS = 10;
const CHARACTERS_A_WORD = 6;
/** Jobs sent but not yet passed on, finished or not, for each that can run: enough to work on behind a slow one. */
const JOBS_A_SLOT = 4;

/** What a stage needs from its coordinator. */
export interface Services {
  readonly retries: number;
  readonly rejects?: Rejects;
  slots(): number;
  run(job: Job): Promise<Outcome>;
  tell(notice: Notice): void;
}

/** With the lines of its input, to which its documents refer. */
type Done = Extract<Outcome, { status: "done" }> & Pick<Packet, "lines">;

/** A finished job, or a document that no try could finish. */
type Result = Done | { status: "rejected"; document: Document; message: string };

interface Ticket {
  results: Promise<Result[]>;
  /** Under which to record the results; none if the journal has them. */
  key?: Buffer;
}

/** A stretch of document-scope blocks that runs elsewhere, and keeps the documents in order. */
export class JobStage implements Stage {
  constructor(
    private readonly stretch: Stretch,
    private readonly services: Services,
    private readonly journal?: Journal,
  ) {}

  /** Has a process start the blocks, so that their faults show before any work. */
  async prepare(): Promise<this> {
    const outcome = await this.#try(pack([]));
    if (outcome.status === "failed") throw new UdcorefError(`${this.#names} cannot start: ${outcome.message}`);
    for (const notice of outcome.notices) this.services.tell(notice);
    return this;
  }

  async *flow(input: Documents): AsyncIterable<Document> {
    const tickets: Ticket[] = [];
    const fault: { error?: unknown } = {};
    for await (const packet of batches(input, fault)) {
      tickets.push(await this.#submit(packet));
      while (tickets.length >= JOBS_A_SLOT * this.services.slots()) yield* this.#collect(tickets.shift() as Ticket);
    }
    while (tickets.length) yield* this.#collect(tickets.shift() as Ticket);
    if ("error" in fault) throw fault.error;
  }

  async end(): Promise<void> {}

  async dispose(): Promise<void> {}

  get #names(): string {
    return this.stretch.blocks.map(({ name }) => name).join(" ");
  }

  async #submit(packet: Packet): Promise<Ticket> {
    const key = this.journal && keyOf(packet.text);
    const record = key && (await this.journal?.replay(key));
    const results = record ? Promise.resolve([parseRecord(record, packet)]) : this.#perform(packet);
    // A failure is taken up in its turn.
    results.catch(() => {});
    return { results, key: record === undefined ? key : undefined };
  }

  /** A job of several documents that fails is taken apart, so that the fault falls on one. */
  async #perform(packet: Packet): Promise<Result[]> {
    const { lines } = packet;
    let outcome = await this.#try(packet);
    if (outcome.status === "done") return [{ ...outcome, lines }];
    const { documents } = unpack(packet.text);
    if (documents.length > 1) {
      const results = [];
      for (const document of documents) results.push(await this.#perform(pack([document])));
      return results.flat();
    }
    for (let retry = 0; retry < this.services.retries; retry++) {
      outcome = await this.#try(packet);
      if (outcome.status === "done") return [{ ...outcome, lines }];
    }
    const [document] = documents;
    const name = describeDocument(document);
    const cause = outcome.message.replace(locate("", document.source), "");
    const message = cause.includes(name) ? cause : `${this.#names} failed on ${name}: ${cause}`;
    return [{ status: "rejected", document, message: message.replace(/(?<![.?!])$/, ".") }];
  }

  async #try({ text }: Packet): Promise<Exclude<Outcome, { status: "refused" }>> {
    const outcome = await this.services.run({ stretch: this.stretch, documents: text });
    if (outcome.status === "refused") throw new (outcome.isUsage ? UsageError : UdcorefError)(outcome.message);
    return outcome;
  }

  async *#collect(ticket: Ticket): AsyncIterable<Document> {
    const results = await ticket.results;
    const { rejects, tell } = this.services;
    if (ticket.key) await this.journal?.append(ticket.key, formatRecord(results));
    for (const result of results) {
      if (result.status === "done") {
        for (const notice of result.notices) tell(notice);
        yield* unpack(result.documents, result.lines).documents;
      } else if (rejects) {
        tell(["warn", locate(result.message, result.document.source)]);
        await rejects.add(result.document);
      } else {
        throw new UdcorefError(
          `${result.message} Mend it, or give --keep-going to set it aside.`,
          result.document.source,
        );
      }
    }
  }
}

/** The documents, in jobs. A failure of the input is only noted, so that all before it still comes out. */
async function* batches(input: Documents, fault: { error?: unknown }): AsyncIterable<Packet> {
  let batch: Document[] = [];
  let words = 0;
  try {
    for await (const document of input) {
      batch.push(document);
      words += DOCUMENT_WORDS + (document.wordCount || (document.text?.length ?? 0) / CHARACTERS_A_WORD);
      if (words < JOB_WORDS) continue;
      yield pack(batch);
      [batch, words] = [[], 0];
    }
  } catch (error) {
    fault.error = error;
  }
  if (batch.length) yield pack(batch);
}

/** A job that was taken apart or rejected gets an empty record, so that a resumed run tries it again. */
function formatRecord([result, ...more]: Result[]): string {
  return result.status === "done" && !more.length ? `${JSON.stringify(result.notices)}\n${result.documents}` : "";
}

function parseRecord(record: string, { lines }: Packet): Done {
  const end = record.indexOf("\n");
  return { status: "done", notices: JSON.parse(record.slice(0, end)), documents: record.slice(end + 1), lines };
}
