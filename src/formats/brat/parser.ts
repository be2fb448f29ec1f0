import type { Range } from "../../text/surface.js";
import { Faults, quote } from "../faults.js";
import { Links } from "../standoff/links.js";
import type { Mark, MarkedEntity, StandoffOptions } from "../standoff/standoff.js";

/** The start of a line of brat's standoff format. */
const ANNOTATION = /^(?:(?:[TREAMN]|#[A-Za-z]*)\d\S*|\*)(?=\s)/;

const SPAN = /^(\S+) +(\d+ +\d+(?: *; *\d+ +\d+)*)(?:[\t ](.*))?$/s;

const EMPTY_NODE = /^AnnotatorNotes +(\S+)\s+empty node (\d+)/;

/** Reads the mentions, the links and the zeros' numbers of an `.ann` file. Attributes, other notes and normalisations are passed over. */
export class BratParser extends Faults {
  protected override lineNumber = 0;
  readonly #links: Links<string>;
  readonly #spans = new Map<string, { mark: Mark; type: string }>();
  /** The span that stands for each event. */
  readonly #triggers = new Map<string, string>();
  readonly #relations: { ids: string[]; line: number }[] = [];
  readonly #emptyNodes = new Map<string, number>();

  constructor(options: StandoffOptions) {
    super(options);
    this.#links = new Links(this, options.relations);
  }

  push(line: string): void {
    this.lineNumber++;
    const content = line.trimStart();
    if (content === "") return;
    const [id] = ANNOTATION.exec(content) ?? [];
    const rest = content.slice(id?.length).trimStart();
    if (!id) this.fault(`${quote(line)} is not a brat annotation. Start each line with an id such as T1, and a tab.`);
    else if (id[0] === "T") this.#addSpan(id, rest);
    else if (id[0] === "E") this.#triggers.set(id, /^[^:]*:(\S*)/.exec(rest)?.[1] ?? "");
    else if (id[0] === "R" || id === "*") this.#addRelation(id, rest);
    else if (id[0] === "#") this.#addNote(rest);
  }

  /** The entities, with offsets as the file counts them. */
  end(): MarkedEntity[] {
    // An event's trigger is a mention only if something corefers with it.
    const unlinked = new Set(this.#triggers.values());
    for (const { ids, line } of this.#relations) {
      const spans = ids.map((id) => this.#triggers.get(id) ?? id);
      const missing = spans.find((id) => !this.#spans.has(id));
      if (missing !== undefined) {
        this.fault(`this link names ${missing}, which the file does not have. Remove it.`, line);
      }
      const known = spans.filter((id) => this.#spans.has(id));
      for (const id of known) {
        unlinked.delete(id);
        this.#links.join(known[0], id);
      }
    }
    for (const [id, { mark, type }] of this.#spans) {
      mark.emptyNode = this.#emptyNodes.get(id);
      if (!unlinked.has(id)) this.#links.add(id, mark, type);
    }
    return this.#links.entities();
  }

  #addSpan(id: string, rest: string): void {
    const [, type, offsets, tail] = SPAN.exec(rest) ?? [];
    if (!offsets) {
      this.fault(`${id} has no type and offsets. Write it like "${id}\\tperson 0 3\\tAnn".`);
    } else if (this.#spans.has(id)) {
      this.fault(`the id ${id} was used on line ${this.#spans.get(id)?.mark.line}. Give each span its own.`);
    } else {
      const parts = offsets.split(";").map((part) => part.trim().split(/ +/).map(Number) as unknown as Range);
      this.#spans.set(id, { type, mark: { parts, quoted: tail?.trim() ? tail : undefined, line: this.lineNumber } });
    }
  }

  #addNote(rest: string): void {
    const [, span, number] = EMPTY_NODE.exec(rest) ?? [];
    if (span) this.#emptyNodes.set(span, Number(number));
  }

  #addRelation(id: string, rest: string): void {
    const [name, ...ends] = rest.split("\t")[0].trim().split(/ +/);
    if (id !== "*" && ends.length !== 2) {
      this.fault(`${id} does not link two spans. Write it like "${id}\\tCoreference Arg1:T2 Arg2:T1".`);
    } else if (this.#links.isCoreference(name, this.lineNumber)) {
      this.#relations.push({ ids: ends.map((end) => end.replace(/^.*:/, "")), line: this.lineNumber });
    }
  }
}
