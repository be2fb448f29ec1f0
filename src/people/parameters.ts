/** What CorefPredict, the library and the server let their users say of people and dialogue. */
export const peopleParameters = {
  people: {
    type: "boolean",
    description:
      "Work out over the whole document which names are one person's, and who speaks to whom. This needs a model that predicts entity types. By default, it is done for raw text, and for a tokenized corpus unless that would lower the model's score in its style.",
  },
  cast: {
    type: "array",
    items: { type: "array", items: { type: "string" } },
    description:
      'Known entities, each as the list of its names. The names of one entity always join, and two entities never do. An item such as "=> Jo March" gives what replaces the entity\'s pronouns.',
  },
} as const;
