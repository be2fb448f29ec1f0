/** A chat that is resolved a turn at a time. It needs only `rewrite`, so in a browser it stays on the page's side. */
import type { Answer, AnswerEntity } from "../../answer/answer.js";
import type { RewriteOptions } from "../../answer/rewriting/options.js";
import type { Rewritten } from "../../answer/rewriting/rewrite.js";
import { unlessAborted } from "../../core/abort.js";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Turn } from "../inputs.js";
import type { CallSettings } from "../options.js";
import { Identities, speakersOf } from "./identities.js";
import { type Found, lastTurnOf, moved } from "./last-turn.js";
import { withTurns } from "./recent.js";
import type { RecentTurn, SavedConversation } from "./saved-schema.js";
import { findFault } from "./saved-schema.validator.js";

export interface ConversationOptions extends Omit<CallSettings, "threshold">, RewriteOptions {
  /** An earlier conversation to go on from: what its `toJSON` gave, or that as a string. */
  saved?: SavedConversation | string;
  /** What the turns are written in. The default is Markdown, which language models write. */
  format?: "markdown" | "text";
}

/** One turn, rewritten. The offsets of mentions, and `from` of edits, point into the turn as it was given. */
export interface ResolvedTurn extends Rewritten {
  /** Its place in the conversation, from 0. */
  index: number;
  /** Those that this turn mentions, with its mentions alone. An entity keeps its id from turn to turn. */
  entities: AnswerEntity[];
}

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
    this.#options = { ...options, format: options.format ?? "markdown" };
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

    this.#recent = withTurns(earlier, remembered(turns, starts.slice(earlier.length), found.answer, ids));
    this.#count += turns.length;
    return { index: this.#count - 1, ...lastTurnOf(found, starts[all.length - 1], ids, this.#options) };
  }
}

/** The new turns, which start at `starts`, with the mentions in them. */
function remembered(turns: Turn[], starts: number[], answer: Answer, ids: Map<string, string>): RecentTurn[] {
  const speakers = speakersOf(answer);
  const heads = answer.entities
    .filter(({ id }) => !speakers.has(id))
    .flatMap(({ id, mentions }) => mentions.map(({ head: { start, end } }) => ({ start, end, entity: id })))
    .filter(({ start }) => start >= starts[0])
    .sort((a, b) => b.start - a.start);
  return turns.map(({ speaker, text }, index) => {
    const own = heads.splice(heads.findLastIndex(({ start }) => start >= starts[index + 1]) + 1).reverse();
    const mentions = own.map((head) => ({ ...moved(head, -starts[index]), entity: ids.get(head.entity) as string }));
    return { ...(speaker !== undefined && speaker !== null && { speaker: String(speaker) }), text, mentions };
  });
}

function openSaved(saved: SavedConversation | string): SavedConversation {
  const damaged = (cause: string) =>
    new UdcorefError(`This is not a saved conversation: ${cause}. Give what JSON.stringify(chat) gave, unchanged.`);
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
