import { quote } from "../../formats/faults.js";
import { countShared, type Runs, runsOf } from "../edit/overlap.js";
import { ENTITY_TYPES, type ReportFault } from "./rules.js";

/** What the brackets of one sentence need to know of those before. */
export interface Known {
  /** The names in `global.Entity`. */
  fields: readonly string[];
  /** The entities of this document, each as its first mention describes it. */
  entities: Map<string, { type: string; identity: string }>;
  earlierIds: Set<string>;
}

/** A mention, or as much of it as was read. */
interface BracketedMention {
  id: string;
  row: number;
  /** The fields after the id. */
  rest: string;
  head: number;
  nodes: number[];
  lastPart: number;
}

interface Opened {
  label: string;
  row: number;
  from: number;
  part: number;
  parts: number;
  draft: BracketedMention;
}

const BRACKETS = /\(([^( )]+)(\))?|([^( )]+)\)/gy;

/** Checks the `Entity=` values of one sentence. Unlike the reader, it goes on after a fault, and is strict on spelling. */
export class BracketChecker {
  readonly #open: Opened[] = [];
  /** Mentions of several parts that are not complete, by id and number of parts. */
  readonly #partial = new Map<string, BracketedMention[]>();
  /** Each entity's complete mentions, in the order in which they end. */
  readonly #complete = new Map<string, Runs[]>();
  readonly #spans = new Map<string, string>();

  constructor(
    private readonly known: Known,
    private readonly report: ReportFault,
  ) {}

  /** Returns the ids of the entities that have a mention starting at this node. */
  check(value: string, node: number, row: number): Set<string> {
    const starting = new Set<string>();
    const brackets = [...value.matchAll(BRACKETS)];
    if (value === "" || brackets.map(([text]) => text).join("") !== value) {
      this.report("spurious-entity-statement", `Entity=${quote(value)} is not a row of brackets without spaces`);
      return starting;
    }
    const kinds = brackets.map(([, opening, closed]) => (opening ? (closed ? "1" : "(") : ")")).join("");
    if (!isInOrder(kinds)) this.report("spurious-entity-statement", `the brackets ${quote(value)} are out of order`);
    for (const [, opening, closed, closing] of brackets) {
      const values = (opening ?? closing).split("-");
      if (values.length > (opening ? this.known.fields.length : 1)) {
        this.report("too-many-entity-attributes", `the bracket ${quote(opening ?? closing)} has too many fields`);
      }
      const opened = opening ? this.#begin(values, node, row) : undefined;
      if (opened?.part === 1) starting.add(opened.draft.id);
      if (closed || closing) this.#close(opened?.label ?? values[0], node);
    }
    return starting;
  }

  /** Ends the sentence. */
  finish(): void {
    const unclosed = new Set(this.#open.map(({ draft }) => draft));
    for (const { label, row } of this.#open) {
      this.report("cross-sentence-mention", `mention ${label} is still open at the end of the sentence`, row);
    }
    for (const draft of [...this.#partial.values()].flat()) {
      const cause = `mention ${draft.id} lacks its part ${draft.lastPart + 1} at the end of the sentence`;
      if (!unclosed.has(draft)) this.report("cross-sentence-mention", cause, draft.row);
    }
  }

  #begin(values: string[], from: number, row: number): Opened {
    const field = (name: string): string | undefined => values[this.known.fields.indexOf(name)];
    const label = field("eid") ?? "";
    const [, id = label, ...numbers] = /^(.+)\[([1-9]\d*)\/([1-9]\d*)\]$/.exec(label) ?? [];
    const [part = 1, parts = 1] = numbers.map(Number);
    if (!/^[^[\]]+$/.test(id) || part > parts || (id !== label && parts === 1)) {
      this.report("spurious-entity-id", `${quote(label)} is not a proper id`);
    }
    this.#checkEntity(id, field("etype") ?? "", field("identity") ?? "");
    const head = field("head") ?? "1";
    const isNumber = /^[1-9]\d*$/.test(head);
    if (!isNumber) this.report("spurious-mention-head", `the head of mention ${id} is ${quote(head)}`);

    const rest = values.toSpliced(this.known.fields.indexOf("eid"), 1).join("-");
    let draft: BracketedMention = { id, row, rest, head: isNumber ? Number(head) : 1, nodes: [], lastPart: 0 };
    if (parts > 1) draft = this.#join(draft, label, part, parts);
    const opened = { label, row, from, part, parts, draft };
    this.#open.push(opened);
    return opened;
  }

  #checkEntity(id: string, type: string, identity: string): void {
    const { entities, earlierIds } = this.known;
    const first = entities.get(id);
    if (type && !ENTITY_TYPES.has(type))
      this.report("spurious-entity-type", `entity ${id} has the type ${quote(type)}`);
    if (!first) {
      entities.set(id, { type, identity });
      if (earlierIds.has(id)) this.report("entity-across-newdoc", `entity ${id} also occurs in an earlier document`);
      return;
    }
    const differs = (now: string, before: string) => `entity ${id} is ${quote(now)} here, but was ${quote(before)}`;
    if (type !== first.type) this.report("entity-type-mismatch", differs(type, first.type));
    if (identity !== first.identity) this.report("entity-identity-mismatch", differs(identity, first.identity));
  }

  /** The mention that a part belongs to: as in the UD validator, the latest one with its id and number of parts. */
  #join(draft: BracketedMention, label: string, part: number, parts: number): BracketedMention {
    const drafts = this.#partial.get(`${draft.id}/${parts}`) ?? [];
    this.#partial.set(`${draft.id}/${parts}`, drafts);
    const begun = part > 1 ? drafts.at(-1) : undefined;
    if (part !== (begun?.lastPart ?? 0) + 1) {
      this.report("misplaced-mention-part", `part ${label} does not follow the part before it`);
    } else if (begun && begun.rest !== draft.rest) {
      const cause = `part ${label} has the fields ${quote(draft.rest)}, but the first part has ${quote(begun.rest)}`;
      this.report("mention-attribute-mismatch", cause);
    }
    if (!begun) drafts.push(draft);
    return begun ? Object.assign(begun, { head: draft.head }) : draft;
  }

  #close(label: string, to: number): void {
    const at = this.#open.findLastIndex((opened) => opened.label === label);
    if (at < 0) {
      this.report("ill-nested-entities", `mention ${label} closes here but is not open`);
      return;
    }
    const inner = this.#open[this.#open.length - 1].label;
    if (inner !== label) this.report("ill-nested-entities-warning", `mention ${label} closes inside mention ${inner}`);
    const [{ from, part, parts, draft }] = this.#open.splice(at, 1);
    for (let node = from; node <= to; node++) draft.nodes.push(node);
    draft.lastPart = part;
    if (part !== parts) return;
    this.#partial.get(`${draft.id}/${parts}`)?.pop();
    this.#checkMention(draft);
  }

  #checkMention({ id, row, head, nodes }: BracketedMention): void {
    if (head > nodes.length) {
      this.report("mention-head-out-of-range", `the head of mention ${id} is node ${head} of ${nodes.length}`, row);
    }
    const runs = runsOf(nodes);
    const key = `${nodes.length}:${runs}`;
    const twin = this.#spans.get(key);
    if (twin === undefined) this.#spans.set(key, id);
    else this.report("same-span-entity-mentions", `mentions of ${twin} and ${id} have the same nodes`, row);

    const earlier = this.#complete.get(id) ?? [];
    const near = earlier.slice(earlier.findLastIndex((other) => other[other.length - 1][1] < nodes[0]) + 1);
    if (near.some((other) => cross(other, runs))) {
      this.report("crossing-mentions-same-entity", `two mentions of ${id} overlap, and neither holds the other`, row);
    }
    earlier.push(runs);
    this.#complete.set(id, earlier);
  }
}

/** @param kinds A character a bracket: opening, closing, or `1` for a mention of one node. */
function isInOrder(kinds: string): boolean {
  return !/\(.*\)|^[^)]*1\(|\(1+\(|^[^(]*\)[^(]*1/.test(kinds);
}

function cross(a: Runs, b: Runs): boolean {
  const shared = countShared(a, b);
  return shared > 0 && shared < countShared(a, a) && shared < countShared(b, b);
}
