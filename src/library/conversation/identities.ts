/** Gives the entities that the model finds in the latest turns the ids that they have had all along. */
import type { Answer, AnswerEntity } from "../../answer/answer.js";
import type { RecentTurn, SavedConversation } from "./saved-schema.js";

type Known = RecentTurn["mentions"];

export class Identities {
  #count: number;
  readonly #bearers: Map<string, string>;

  constructor({ entities, names }: Pick<SavedConversation, "entities" | "names">) {
    this.#count = entities;
    this.#bearers = new Map(names.map(({ name, entity }) => [name, entity]));
  }

  /**
   * @param known The mentions of the earlier turns, by offsets into the answer's text.
   * @param from Where the new turns start. Only entities that they mention get an id.
   * @returns The lasting id for each of the answer's. No two are the same.
   */
  assign(answer: Answer, known: Known, from: number): Map<string, string> {
    const speakers = speakersOf(answer);
    const present = answer.entities
      .filter(({ mentions }) => mentions.some(({ start }) => start >= from))
      .map((entity) => ({ id: entity.id, names: namesOf(entity, speakers), votes: votesFor(entity, known) }));
    const claims = present.flatMap(({ id, names, votes }) => {
      const [usual, ...others] = names.map((name) => this.#bearers.get(name));
      // A name decides, unless the earlier turns show that this is another bearer of it.
      const isNamed = usual && (votes.size === 0 || votes.has(usual));
      return [
        ...(isNamed ? [{ id, lasting: usual, weight: known.length + 1 + (votes.get(usual) ?? 0) }] : []),
        ...Array.from(votes, ([lasting, weight]) => ({ id, lasting, weight })),
        ...[usual, ...others].flatMap((lasting) => (lasting ? { id, lasting, weight: 0 } : [])),
      ];
    });
    const [ids, taken] = [new Map<string, string>(), new Set<string>()];
    for (const { id, lasting } of claims.sort((a, b) => b.weight - a.weight)) {
      if (ids.has(id) || taken.has(lasting)) continue;
      ids.set(id, lasting);
      taken.add(lasting);
    }
    for (const { id, names } of present) {
      const lasting = ids.get(id) ?? `e${++this.#count}`;
      ids.set(id, lasting);
      for (const name of names) if (!this.#bearers.has(name)) this.#bearers.set(name, lasting);
    }
    return ids;
  }

  toJSON(): Pick<SavedConversation, "entities" | "names"> {
    return { entities: this.#count, names: Array.from(this.#bearers, ([name, entity]) => ({ name, entity })) };
  }
}

/** For each entity that has a turn, what its turns call it. */
export function speakersOf({ quotations }: Answer): Map<string, string> {
  return new Map(quotations.flatMap(({ speaker, label }) => (speaker && label ? [[speaker, label]] : [])));
}

/** Its proper names, the usual one first. A speaker's label counts as that. */
function namesOf({ id, name, aliases, mentions }: AnswerEntity, speakers: Map<string, string>): string[] {
  const own = mentions.some(({ kind }) => kind === "name") ? [name, ...aliases] : [];
  return [speakers.get(id) ?? [], own].flat().map((text) => text.toLowerCase());
}

/** How many of its mentions each lasting entity had. */
function votesFor({ mentions }: AnswerEntity, known: Known): Map<string, number> {
  const votes = new Map<string, number>();
  for (const { head } of mentions) {
    const entity = known.find(({ start, end }) => start <= head.start && head.start < end)?.entity;
    if (entity) votes.set(entity, (votes.get(entity) ?? 0) + 1);
  }
  return votes;
}
