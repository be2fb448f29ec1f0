/** A chat that is resolved a turn at a time. It needs only `rewrite`, so in a browser it stays on the page's side. */
import type { Answer, AnswerEntity } from "../../answer/answer.js";
import { type Offsets, offsetsIn } from "../../answer/offsets.js";
import type { RewriteOptions } from "../../answer/rewriting/options.js";
import type { Rewritten } from "../../answer/rewriting/rewrite.js";
import { unlessAborted } from "../../core/abort.js";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Turn } from "../inputs.js";
import type { CallSettings } from "../options.js";
import { Identities } from "./identities.js";
import { changed, MOST_TURNS, withTurns } from "./recent.js";
import type { RecentTurn, SavedConversation } from "./saved-schema.js";
import { findFault } from "./saved-schema.validator.js";

export interface ConversationOptions extends Omit<CallSettings, "threshold">, RewriteOptions {
  /** An earlier conversation to go on from: what its `toJSON` gave, or that as a string. */
  saved?: SavedConversation | string;
}

/** One turn, rewritten. The offsets of mentions, and `from` of edits, point into the turn as it was given. */
export interface ResolvedTurn extends Rewritten {
  /** Its place in the conversation, from 0. */
  index: number;
  /** Those that this turn mentions, with its mentions alone. An entity keeps its id from turn to turn. */
  entities: AnswerEntity[];
}

type Found = Rewritten & { answer: Answer };
export type RewriteTurns = (turns: Turn[], options: object) => Promise<Found>;

const EMPTY: SavedConversation = { format: 1, turns: 0, entities: 0, recent: [], names: [] };

export class Conversation {
  readonly #rewrite: RewriteTurns;
  readonly #options: Omit<ConversationOptions, "saved">;
  readonly #identities: Identities;
  #recent: RecentTurn[];
  #count: number;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(rewrite: RewriteTurns, { saved = EMPTY, ...options }: ConversationOptions = {}) {
    const state = openSaved(saved);
    this.#rewrite = rewrite;
    this.#options = options;
    this.#identities = new Identities(state);
    this.#recent = withTurns([], structuredClone(state.recent));
    this.#count = state.turns;
  }

  /**
   * Adds a turn, or several at once, and gives the last one rewritten. Turns are taken in the order of the calls.
   * A call that fails, or is aborted, adds nothing.
   */
  async add(turn: Turn | readonly Turn[], { signal }: { signal?: AbortSignal } = {}): Promise<ResolvedTurn> {
    const turns = [turn].flat();
    if (turns.length === 0 || turns.some((one) => typeof one?.text !== "string"))
      throw new UsageError('add takes a turn, such as { speaker: "Ann", text: "Is he there?" }, or a list of turns.');
    const result = this.#latest.then(() => this.#resolve(turns, signal));
    this.#latest = result.catch(() => {});
    return unlessAborted(result, signal);
  }

  /** What it takes to go on after the turns that are finished. */
  toJSON(): SavedConversation {
    return { format: 1, turns: this.#count, ...this.#identities.toJSON(), recent: structuredClone(this.#recent) };
  }

  async #resolve(turns: Turn[], signal?: AbortSignal): Promise<ResolvedTurn> {
    const earlier = this.#recent;
    const all = [...earlier.map(({ speaker, text }) => ({ speaker, text })), ...turns];
    const found = await this.#rewrite(all, { ...this.#options, offsets: "utf-16", signal });
    signal?.throwIfAborted();
    // The answer's text has a line break between turns.
    const starts = [0];
    for (const { text } of all) starts.push(starts[starts.length - 1] + text.length + 1);
    const known = earlier.flatMap(({ mentions }, index) => mentions.map((mention) => moved(mention, starts[index])));
    const ids = this.#identities.assign(found.answer, known, starts[earlier.length]);

    const first = Math.max(turns.length - MOST_TURNS, 0);
    const parts = turns
      .slice(first)
      .map((turn, index) => partOf(found, ids, turn, starts[earlier.length + first + index]));
    this.#recent = withTurns(
      earlier,
      parts.map(({ rewritten }) => rewritten),
    );
    this.#count += turns.length;
    const { source, rewritten, edits, entities } = parts[parts.length - 1];
    const [inSource, inText] = [source, rewritten.text].map((text) => counter(text, this.#options));
    return {
      index: this.#count - 1,
      text: rewritten.text,
      edits: edits.map((edit) => ({ ...edit, from: inSource(edit.from), to: inText(edit.to) })),
      entities: entities.map((entity) => withOffsets(entity, inSource)),
      ...(found.warning && { warning: found.warning }),
    };
  }
}

/** What was found in the turn that starts at `from`, by the turn's own offsets and with lasting ids. */
function partOf({ text, edits, answer }: Found, ids: Map<string, string>, turn: Turn, from: number) {
  const isInside = ({ start, end }: Offsets) => start >= from && end <= from + turn.text.length;
  const lasting = (id: string) => ids.get(id) as string;
  const entities = answer.entities
    .map((entity) => ({ ...entity, id: lasting(entity.id), mentions: entity.mentions.filter(isInside) }))
    .filter(({ mentions }) => mentions.length > 0)
    .sort((a, b) => a.mentions[0].start - b.mentions[0].start)
    .map((entity) => withOffsets(entity, (range) => moved(range, -from)));
  const own = edits.filter((edit) => isInside(edit.from));
  const mentions = entities.flatMap(({ id, mentions }) =>
    mentions.map(({ head: { start, end } }) => ({ start, end, entity: id })),
  );
  const speaker = turn.speaker?.toString();
  const changes = own.map((edit) => ({ ...moved(edit.from, -from), text: text.slice(edit.to.start, edit.to.end) }));
  // Up to its first edit, the turn is the same in both texts.
  const shift = own.length > 0 ? own[0].from.start - from - own[0].to.start : 0;
  return {
    source: turn.text,
    rewritten: changed({ ...(speaker && { speaker }), text: turn.text, mentions }, changes),
    entities,
    edits: own.map((edit) => ({
      ...edit,
      from: moved(edit.from, -from),
      to: moved(edit.to, shift),
      entity: lasting(edit.entity),
    })),
  };
}

type Move = <Range extends Offsets>(range: Range) => Range;

function moved<Range extends Offsets>(range: Range, by: number): Range {
  return { ...range, start: range.start + by, end: range.end + by };
}

/** From code units to the unit that the options ask for. */
function counter(text: string, options: RewriteOptions): Move {
  const count = offsetsIn(text, options);
  return (range) => ({ ...range, ...count([range.start, range.end]) });
}

function withOffsets(entity: AnswerEntity, move: Move): AnswerEntity {
  const mentions = entity.mentions.map(({ head, parts, ...mention }) => ({
    ...move(mention),
    head: move(head),
    ...(parts && { parts: parts.map(move) }),
  }));
  return { ...entity, mentions };
}

function openSaved(saved: SavedConversation | string): SavedConversation {
  const damaged = (cause: string) =>
    new UdcorefError(`This is no saved conversation: ${cause}. Give what JSON.stringify(chat) gave, unchanged.`);
  let state: SavedConversation;
  try {
    state = typeof saved === "string" ? JSON.parse(saved) : saved;
  } catch (error) {
    throw damaged((error as Error).message);
  }
  checkFormat(state);
  const fault = findFault(state);
  if (fault) throw damaged(`${fault.instancePath.slice(1) || "it"} ${fault.message}`);
  return state;
}

/** What a later release has saved must not pass for damaged. */
export function checkFormat(saved: unknown): void {
  const { format } = Object(saved);
  if (!(format > EMPTY.format)) return;
  throw new UdcorefError(
    `This conversation was saved in format ${format}, and this release reads up to ${EMPTY.format}. Upgrade udcoref.`,
  );
}
