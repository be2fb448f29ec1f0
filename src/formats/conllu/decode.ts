import { type Entity, Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { quote } from "../faults.js";
import type { Header } from "./header.js";

/** A mention whose brackets are still being read. */
interface OpenMention {
  id: string;
  start: Node;
  nodes: Node[];
  type: string;
  head: string;
  fields?: Record<string, string>;
  /** How many of its parts were closed, of how many; and where the one that is open began. */
  closed: number;
  parts: number;
  from?: Node;
}

const BRACKET = /\(([^()]+)(\))?|([^()]+)\)/y;
const PART = /^(.+)\[(\d+)\/(\d+)\]$/;

/** Reads the `Entity=` values of a sentence, node by node, into mentions. */
export class BracketDecoder {
  /** In the order in which they opened. */
  #drafts: OpenMention[] = [];
  /** By the id as a closing bracket spells it, the latest last. */
  readonly #open = new Map<string, OpenMention[]>();
  /** Discontinuous mentions between two parts, by the id that the next part will have. */
  readonly #waiting = new Map<string, OpenMention[]>();

  /**
   * @param entityOf Finds or makes the entity with an id.
   * @param fault Hears of malformed brackets, which give no mention, and of bad heads, which give way to the first node.
   * @param count Hears how many nodes a mention is about to take.
   */
  constructor(
    private readonly entityOf: (id: string) => Entity,
    private readonly fault: (message: string, node: Node) => void,
    private readonly count?: (nodes: number) => void,
  ) {}

  read(node: Node, value: string, header: Header): void {
    let at = 0;
    do {
      BRACKET.lastIndex = at;
      const match = BRACKET.exec(value);
      if (!match) {
        this.fault(`Entity=${quote(value)} is not a row of brackets. Write them as "(e1", "e1)" or "(e1)".`, node);
        return;
      }
      at = BRACKET.lastIndex;
      const label = match[3] ?? this.#begin(node, match[1], header);
      if (label !== undefined && (match[2] || match[3])) this.#close(node, label);
    } while (at < value.length);
  }

  /** Ends the sentence, and with it every mention. */
  finish(): void {
    for (const draft of this.#drafts) if (draft.closed >= draft.parts) this.#complete(draft);
    this.#drafts = [];
    for (const [label, drafts] of this.#open) {
      for (const { from, start } of drafts) {
        const cause = `mention ${label} opens here and is still open at the end of the sentence`;
        this.fault(`${cause}. Close it with "Entity=${label})".`, from ?? start);
      }
    }
    for (const [label, drafts] of this.#waiting) {
      for (const { start } of drafts) {
        this.fault(`the mention that starts here lacks its part ${label}. Add it in this sentence.`, start);
      }
    }
    if (this.#open.size > 0) this.#open.clear();
    if (this.#waiting.size > 0) this.#waiting.clear();
  }

  #begin(node: Node, bracket: string, header: Header): string | undefined {
    let draft = parseBracket(node, bracket, header);
    const label = draft.id;
    const part = label.endsWith("]") ? PART.exec(label) : null;
    if (part) {
      draft.id = part[1];
      draft.parts = Math.max(Number(part[3]), 1);
    }
    if (draft.id === "" || /[[\]]/.test(draft.id)) {
      this.fault(`the bracket ${quote(`(${bracket}`)} has no proper id. Write it as "e1", or "e1[1/2]".`, node);
      return undefined;
    }
    if (part && part[2] !== "1") {
      const begun = this.#waiting.get(label)?.pop();
      if (!begun) {
        this.fault(`part ${label} does not follow the part before it. Number the parts in order, from 1.`, node);
        return undefined;
      }
      begun.head = draft.head || begun.head;
      draft = begun;
    } else this.#drafts.push(draft);
    draft.from = node;
    pushTo(this.#open, label, draft);
    return label;
  }

  #close(node: Node, label: string): void {
    const draft = this.#open.get(label)?.pop();
    if (!draft?.from) {
      const cause = `mention ${label} closes here but was not opened in this sentence`;
      this.fault(`${cause}. Open it with "Entity=(${label}", or remove the bracket.`, node);
      return;
    }
    const { nodes } = draft;
    const from = Math.max(draft.from.index, nodes.length > 0 ? nodes[nodes.length - 1].index + 1 : 0);
    this.count?.(node.index + 1 - from);
    const span = node.sentence.nodes.slice(from, node.index + 1);
    if (nodes.length === 0) draft.nodes = span;
    else for (const member of span) nodes.push(member);
    if (++draft.closed < draft.parts) pushTo(this.#waiting, `${draft.id}[${draft.closed + 1}/${draft.parts}]`, draft);
  }

  #complete({ id, start, nodes, type, head, fields }: OpenMention): void {
    const headNode = head === "" ? start : nodes[Number(head) - 1];
    if (!headNode) {
      const cause = `the head of mention ${id} is ${quote(head)}`;
      this.fault(`${cause}. Give a number from 1 to ${nodes.length}, which counts the mention's own nodes.`, start);
    }
    const entity = this.entityOf(id);
    const mention = new Mention(entity, nodes, headNode ?? start);
    if (type) entity.type ??= type;
    mention.fields = type && type !== entity.type ? { ...fields, etype: type } : fields;
    entity.mentions.push(mention);
  }
}

function parseBracket(start: Node, bracket: string, { fields }: Header): OpenMention {
  const draft: OpenMention = {
    id: "",
    start,
    nodes: [],
    type: "",
    head: "",
    fields: undefined,
    closed: 0,
    parts: 1,
    from: start,
  };
  for (let index = 0, at = 0; at < bracket.length; index++) {
    // The last field takes the rest, hyphens included.
    const hyphen = index < fields.length - 1 ? bracket.indexOf("-", at) : -1;
    const end = hyphen < 0 ? bracket.length : hyphen;
    const value = bracket.slice(at, end);
    const name = fields[index];
    if (name === "eid") draft.id = value;
    else if (name === "etype") draft.type = value;
    else if (name === "head") draft.head = value;
    else if (value) {
      draft.fields ??= {};
      draft.fields[name] = value;
    }
    at = end + 1;
  }
  return draft;
}

function pushTo(stacks: Map<string, OpenMention[]>, key: string, draft: OpenMention): void {
  const stack = stacks.get(key);
  if (stack) stack.push(draft);
  else stacks.set(key, [draft]);
}
