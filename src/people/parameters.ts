/** What CorefPredict, the library and the server let their users say of people and dialogue. */
export const peopleParameters = {
  people: {
    type: "boolean",
    description:
      "Apply the rules for people and dialogue: who speaks, which names are one person's, and that a he is no she. They need a model that predicts entity types. Unless given, they apply to raw text, and to corpora in every style but those that the model follows better alone.",
  },
  cast: {
    type: "array",
    items: { type: "array", items: { type: "string" } },
    description:
      'Known entities, each as the list of its names. The names of one entity always join, and two entities never do. An item such as "=> Jo March" gives what replaces the entity\'s pronouns.',
  },
} as const;
