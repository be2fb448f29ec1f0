import { answerParameters } from "../src/answer/rewriting/options.js";
import { TIES } from "../src/answer/tables/network.js";
import { formatRows } from "../src/answer/tables/rows.js";
import { Table } from "../src/answer/tables/table.js";
import { locate } from "../src/core/errors.js";
import { numberingOf } from "../src/formats/writing.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteTable = defineWriter({
  name: "WriteTable",
  description:
    "Writes a table of entities, mentions, quotations or pairs of characters, as CSV or TSV.\n\n" +
    "`sentence`, `paragraph` and `chapter` count from 1, and for an entity are those of its first mention. " +
    "`start` and `end` are WriteJSON's offsets. `speaker` is who says the words. " +
    "A cell that starts with `=`, `+`, `-` or `@` gets an apostrophe, so that a spreadsheet keeps it as text.",
  extension: "csv",
  spares: "changed",
  parameters: {
    rows: {
      type: "string",
      enum: ["entities", "mentions", "quotations", "pairs"],
      default: "entities",
      description:
        "What each row stands for. Quotations include the turns of a transcript. Pairs are the edges of a network, as Gephi imports them; unless `types`, `kinds` or `groups` is given, its nodes are the named people and animals.",
    },
    merge: {
      type: "boolean",
      default: false,
      description:
        "Give an entity that LinkDocuments has found in several documents one row for them all. Pairs are always merged.",
    },
    ties: {
      type: "array",
      items: { type: "string", enum: TIES },
      default: TIES,
      description: "What makes a pair: the paragraphs that mention both, and the speech of one to the other.",
    },
    format: {
      type: "string",
      enum: ["auto", "csv", "tsv"],
      default: "auto",
      description: "The format of the table. auto writes TSV if the file name ends in .tsv, and otherwise CSV.",
    },
    types: {
      type: "array",
      items: { type: "string" },
      description: "Keep only entities of these types, such as person.",
    },
    kinds: {
      type: "array",
      items: { type: "string", enum: ["name", "description", "pronoun"] },
      description:
        "Keep only entities of these kinds. An entity has the kind name if any mention is a name, or else description if any is one, or else pronoun.",
    },
    groups: {
      type: "boolean",
      description:
        'Keep entities that are groups, such as "Meg and Jo" or "the girls". By default, every table keeps them except that of pairs.',
    },
    min_mentions: {
      type: "integer",
      minimum: 1,
      default: 1,
      description: "Keep only entities with at least this many mentions.",
    },
    sort: {
      type: "string",
      enum: ["text", "mentions"],
      default: "text",
      description: "The order within a document: as in the text, or the most mentioned entity first.",
    },
    bom: {
      type: "boolean",
      default: false,
      description: "Start with a byte order mark, which Excel needs to recognise UTF-8.",
    },
    ...answerParameters,
  },
  open(options, context) {
    const { files, path } = options as { files?: string[]; path?: string };
    const isTabbed =
      options.format === "auto" ? /\.tsv(?:\.gz)?$/i.test(path ?? files?.[0] ?? "") : options.format === "tsv";
    const delimiter = isTabbed ? "\t" : ",";
    const table = new Table(options);
    let hasWarned = false;
    return {
      header: () => (options.bom ? "\ufeff" : "") + formatRows([table.columns], delimiter),
      format(document) {
        const { entities } = document;
        if (options.types && !hasWarned && entities.length > 0 && !entities.some(({ type }) => type)) {
          context.warn(locate("no entity here has a type, so types= keeps none. Leave it out.", document.source));
          hasWarned = true;
        }
        numberingOf(options).assign(document);
        return formatRows(table.cells(table.add(document)), delimiter);
      },
      footer: () => formatRows(table.cells(table.finish()), delimiter),
    };
  },
});
