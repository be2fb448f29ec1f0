import { MentionPrinter } from "../src/corpus/summaries/mention-printer.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

const filter = { type: "string", enum: ["include", "only", "exclude", "1", "0"], default: "include" } as const;

export const PrintMentions = defineBlock({
  name: "PrintMentions",
  description:
    "Draws the trees of the mentions that have the chosen properties.\n\nFor each property, `only` (or 1) prints the mentions that have it, `exclude` (or 0) prints those that lack it, and `include` prints both.\n\n" +
    "The shuffled order, the HTML and the colour codes differ from Udapi's, and no marks are left in the document.",
  scope: "corpus",
  parameters: {
    continuous: { ...filter, description: "The mention has no gap." },
    almost_continuous: { ...filter, description: "Its gaps hold only empty nodes." },
    treelet: { ...filter, description: "It is connected in the tree." },
    forest: { ...filter, description: "It holds all children of its words, unless the word has a copula." },
    almost_forest: {
      ...filter,
      description: "Like `forest`, but it may lack the punctuation around it and the function words of its top node.",
    },
    oneword: { ...filter, description: "It has one node." },
    singleton: { ...filter, description: "Its entity has no other mention." },
    empty: { ...filter, description: "It holds an empty node." },
    max_trees: {
      type: "integer",
      minimum: 0,
      default: 0,
      description: "Print at most this many mentions. 0 prints all of them.",
    },
    max_nodes: {
      type: "integer",
      minimum: 0,
      default: 300,
      description:
        "If a sentence has more nodes than this, list only those around the mention's ends. 0 draws every tree.",
    },
    shuffle: {
      type: "boolean",
      default: true,
      description:
        "Print in a random but repeatable order. With `max_trees`, this samples the whole corpus. Without it, it shuffles each document.",
    },
    print_other_forms: {
      type: "integer",
      minimum: 0,
      default: 5,
      description: "Also list this many of the entity's other wordings.",
    },
    print_total: { type: "boolean", default: true, description: "End with the number of matching mentions." },
    print_should: {
      type: "boolean",
      default: true,
      description: "With `forest` or `almost_forest`, show `ShouldBeInSpanOf` on the child that is missing.",
    },
    print_sent_id: { type: "boolean", default: true, description: "Print each sentence's id." },
    print_text: { type: "boolean", default: true, description: "Print each sentence's text." },
    print_comments: { type: "boolean", default: false, description: "Print each sentence's other comments." },
    print_doc_meta: { type: "boolean", default: true, description: "Begin each file with its name and its header." },
    add_empty_line: { type: "boolean", default: true, description: "Leave a blank line after each tree." },
    attributes: {
      type: "array",
      items: { type: "string" },
      default: ["ord", "form", "upos", "deprel", "misc"],
      description: "What to show of each node: `ord`, columns by name, `misc[Name]` or `feats[Name]`.",
    },
    print_undef_as: { type: "string", default: "_", description: "What to show for no value." },
    mark: {
      type: "string",
      default: "(Mark)",
      description:
        "Highlight the nodes with an attribute of MISC that matches this regular expression. The mention's nodes show `Mark=1`.",
    },
    layout: {
      type: "string",
      enum: ["classic", "compact", "align-words", "align"],
      default: "classic",
      description:
        "Where labels stand. classic puts them at their nodes, compact after all edges, align-words in one column, and align in a column for each attribute.",
    },
    indent: {
      type: "integer",
      minimum: 0,
      default: 1,
      description: "The width of a level of the tree, beyond its one character.",
    },
    hints: { type: "boolean", default: true, description: "Show by a thick stroke on which side a node's parent is." },
    minimize_cross: {
      type: "boolean",
      default: true,
      description: "Draw subtrees with gaps last, so that fewer edges cross.",
    },
    color: { type: "boolean", default: true, description: "Use colours." },
    html: { type: "boolean", default: false, description: "Print an HTML page." },
  },
  start: (options, context) => new MentionPrinter(options, (text) => context.report(text)),
  process: (document, printer) => printer.add(document),
  end: (printer) => printer.end(),
});
