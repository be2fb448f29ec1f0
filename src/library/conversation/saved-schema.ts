/** A turn that later ones are read against. */
export interface RecentTurn {
  speaker?: string;
  /** As it was said, since a wrong replacement would mislead the later turns. */
  text: string;
  /** The head of each mention, in UTF-16 code units, and its entity. Speakers are known by their labels instead. */
  mentions: { start: number; end: number; entity: string }[];
}

/** A conversation as JSON. Every later release takes this format up again. */
export interface SavedConversation {
  format: 1;
  /** How many turns have been added, and how many entities have got an id. */
  turns: number;
  entities: number;
  recent: RecentTurn[];
  /** Every proper name so far, in lower case, with the entity that first bore it. */
  names: { name: string; entity: string }[];
}

const count = { type: "integer", minimum: 0 };
const text = { type: "string" };
const listOf = (required: object, optional = {}) => ({
  type: "array",
  items: { type: "object", required: Object.keys(required), properties: { ...required, ...optional } },
});

export const savedSchema = {
  type: "object",
  description: "A saved conversation. Store it as it is.",
  required: ["format", "turns", "entities", "recent", "names"],
  properties: {
    format: { const: 1 },
    turns: count,
    entities: count,
    recent: listOf({ text, mentions: listOf({ start: count, end: count, entity: text }) }, { speaker: text }),
    names: listOf({ name: text, entity: text }),
  },
};
