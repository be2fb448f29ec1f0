import type { Document } from "../../core/document.js";
import { locate, UdcorefError, UsageError } from "../../core/errors.js";
import { type Documents, describeDocument, type Stage } from "../running/stage.js";
import { batches, split } from "./batches.js";
import type { BlockGroup, Job, JobOutcome, Notice } from "./job.js";
import { type Journal, keyOf } from "./journal.js";
import type { Rejects } from "./rejects.js";
import { type Packet, pack, unpack } from "./wire.js";

/** Jobs sent but not yet passed on, finished or not, for each that can run: enough to work on behind a slow one. */
const JOBS_A_SLOT = 4;

/** What a stage needs from its coordinator. */
export interface Services {
  readonly retries: number;
  readonly rejects?: Rejects;
  slots(): number;
  run(job: Job): Promise<JobOutcome>;
  warmUp(job: Job): void;
  tell(notice: Notice): void;
}

/** With the lines of its input, to which its documents refer. */
type Done = Extract<JobOutcome, { status: "done" }> & Pick<Packet, "lines">;

/** A finished job, or a document that no try could finish. */
type Result = Done | { status: "rejected"; document: Document; message: string };

interface Ticket {
  results: Promise<Result[]>;
  /** Under which to record the results; none if the journal has them. */
  key?: Buffer;
}

/** A group of document-scope blocks that runs elsewhere, and keeps the documents in order. */
export class JobStage implements Stage {
  constructor(
    private readonly group: BlockGroup,
    private readonly services: Services,
    private readonly journal?: Journal,
  ) {}

  /** Has a process start the blocks, so that their faults show before any work. The others start meanwhile. */
  async prepare(): Promise<this> {
    const started = this.#try(pack([]));
    this.services.warmUp({ group: this.group, documents: pack([]).text });
    const outcome = await started;
    if (outcome.status === "failed") throw new UdcorefError(`${this.#names} cannot start: ${outcome.message}`);
    for (const notice of outcome.notices) this.services.tell(notice);
    return this;
  }

  async *flow(input: Documents): AsyncIterable<Document> {
    const tickets: Ticket[] = [];
    // A job for each process is held back. The last ones go out in small parts, so that all processes end together.
    const held: Packet[] = [];
    const fault: { error?: unknown } = {};
    const { slots } = this.services;
    for await (const packet of batches(input, fault)) {
      held.push(packet);
      while (held.length > (slots() > 1 ? slots() : 0)) tickets.push(await this.#submit(held.shift() as Packet));
      while (tickets.length && tickets.length + held.length >= JOBS_A_SLOT * slots()) {
        yield* this.#collect(tickets.shift() as Ticket);
      }
    }
    for (const packet of held) tickets.push(await this.#submit(packet, true));
    while (tickets.length) yield* this.#collect(tickets.shift() as Ticket);
    if ("error" in fault) throw fault.error;
  }

  async end(): Promise<void> {}

  async dispose(): Promise<void> {}

  get #names(): string {
    return this.group.blocks.map(({ name }) => name).join(" ");
  }

  async #submit(packet: Packet, inParts = false): Promise<Ticket> {
    const key = this.journal && keyOf(packet.text);
    const record = key && (await this.journal?.replay(key));
    const perform = () => (inParts ? this.#performInParts(packet) : this.#perform(packet));
    const results = record ? Promise.resolve([parseRecord(record, packet)]) : perform();
    // A failure is taken up in its turn.
    results.catch(() => {});
    return { results, key: record === undefined ? key : undefined };
  }

  /** The results are joined again, so that the journal does not depend on the number of processes. */
  async #performInParts(packet: Packet): Promise<Result[]> {
    const parts = split(unpack(packet.text).documents);
    if (parts.length === 1) return this.#perform(packet);
    const results = (await Promise.all(parts.map((part) => this.#perform(pack(part))))).flat();
    if (!results.every((result) => result.status === "done")) return results;
    const documents = results.flatMap((result) => unpack(result.documents, result.lines).documents);
    const notices = results.flatMap((result) => result.notices);
    return [{ status: "done", documents: pack(documents, packet.lines).text, notices, lines: packet.lines }];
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

  async #try({ text }: Packet): Promise<Exclude<JobOutcome, { status: "refused" }>> {
    const outcome = await this.services.run({ group: this.group, documents: text });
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

/** A job that was taken apart or rejected gets an empty record, so that a resumed run tries it again. */
function formatRecord([result, ...more]: Result[]): string {
  return result.status === "done" && !more.length ? `${JSON.stringify(result.notices)}\n${result.documents}` : "";
}

function parseRecord(record: string, { lines }: Packet): Done {
  const end = record.indexOf("\n");
  return { status: "done", notices: JSON.parse(record.slice(0, end)), documents: record.slice(end + 1), lines };
}
