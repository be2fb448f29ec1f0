import { StatsReport } from "../src/corpus/summaries/stats-report.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Stats = defineBlock({
  name: "Stats",
  description:
    "Prints the statistics of entities and mentions that the CorefUD papers report.\n\n" +
    "Unlike in Udapi, `per_doc=1` goes by `# newdoc` unless `docname=filename`, `max_words/doc` counts the last document too, and a LaTeX table has another heading.",
  scope: "corpus",
  parameters: {
    m_len_max: {
      type: "integer",
      minimum: 0,
      default: 5,
      description: "Count mentions of this length or more together; 0 leaves out the distribution.",
    },
    e_len_max: {
      type: "integer",
      minimum: 0,
      default: 5,
      description: "Count entities of this size or more together; 0 leaves out the distribution.",
    },
    report_basics: { type: "boolean", default: false, description: "Report the size of the text." },
    report_docs: { type: "boolean", default: true, description: "With the size, report documents." },
    report_empty_nodes: { type: "boolean", default: true, description: "With the size, report empty nodes." },
    report_words_per_doc: {
      type: "boolean",
      default: false,
      description: "With the size, report the greatest and the mean length of a document.",
    },
    report_entities: { type: "boolean", default: true, description: "Report the number and the sizes of entities." },
    report_entity_range: {
      type: "boolean",
      default: false,
      description:
        "With the entities, report the 95th percentile of the number of nodes between an entity's first and last head.",
    },
    report_mentions: { type: "boolean", default: true, description: "Report the number and the lengths of mentions." },
    report_details: {
      type: "boolean",
      default: true,
      description: "Report the shapes of mentions and the UPOS of their heads.",
    },
    selected_upos: {
      type: "string",
      default: "NOUN PRON PROPN DET ADJ VERB ADV NUM _",
      description: "The tags to report, separated by spaces, or `all`.",
    },
    exclude_singletons: { type: "boolean", default: false, description: "Skip entities with one mention." },
    exclude_nonsingletons: { type: "boolean", default: false, description: "Skip entities with several mentions." },
    style: {
      type: "string",
      enum: ["human", "tex", "tex-table", "tex-doc"],
      default: "human",
      description: "human prints one figure on each line. The others print LaTeX: rows, a table, or a whole document.",
    },
    per_doc: { type: "boolean", default: false, description: "Report on each document, or each file, by itself." },
    docname: {
      type: "string",
      enum: ["newdoc", "filename"],
      default: "newdoc",
      description: "Whether `per_doc` goes by documents or by files.",
    },
    docname_len: { type: "integer", minimum: 0, default: 15, description: "The width to which names are padded." },
    highlight_docnames: {
      type: "string",
      description: "In LaTeX, shade the rows whose names match this regular expression.",
    },
    max_rows_per_page: {
      type: "integer",
      minimum: 1,
      default: 50,
      description: "In LaTeX, start a new table after this many rows.",
    },
  },
  start: (options, context) => new StatsReport(options, (text) => context.report(text)),
  process: (document, report) => report.add(document),
  end: (report) => report.end(),
});
