import { toAnswer } from "../src/answer/answer.js";
import { answerParameters } from "../src/answer/rewriting/options.js";
import { COLUMNS, formatRows, tableOf } from "../src/answer/table.js";
import { locate } from "../src/core/errors.js";
import { onePer } from "../src/core/memo.js";
import { EntityNumbering } from "../src/core/numbering.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

const numberingOf = onePer(() => new EntityNumbering());

export const WriteTable = defineWriter({
  name: "WriteTable",
  description:
    "Writes a table of entities, of mentions or of quotations, as CSV or TSV.\n\n" +
    "`sentence` and `paragraph` count from 1, and for an entity are those of its first mention. " +
    "`start` and `end` are WriteJSON's offsets. `speaker` is who says the words. " +
    "A cell that starts with `=`, `+`, `-` or `@` gets an apostrophe, so that a spreadsheet keeps it as text.",
  extension: "csv",
  spares: "changed",
  parameters: {
    rows: {
      type: "string",
      enum: ["entities", "mentions", "quotations"],
      default: "entities",
      description: "What each row stands for. Quotations include the turns of a transcript.",
    },
    format: {
      type: "string",
      enum: ["auto", "csv", "tsv"],
      default: "auto",
      description: "auto writes TSV to a file that ends in .tsv, and else CSV.",
    },
    types: {
      type: "array",
      items: { type: "string" },
      description: "Keep only entities of these types, such as person.",
    },
    kinds: {
      type: "array",
      items: { type: "string", enum: ["name", "description", "pronoun"] },
      description: "Keep only entities whose most telling mention is of these kinds.",
    },
    groups: {
      type: "boolean",
      default: true,
      description: 'Keep entities that are several, such as "Meg and Jo": those whose usual pronoun is plural.',
    },
    min_mentions: { type: "integer", minimum: 1, default: 1, description: "Keep only entities with so many mentions." },
    sort: {
      type: "string",
      enum: ["text", "mentions"],
      default: "text",
      description: "The order within a document: as in the text, or the most mentioned entity first.",
    },
    bom: { type: "boolean", default: false, description: "Start with a byte order mark, by which Excel knows UTF-8." },
    ...answerParameters,
  },
  open(options, context) {
    const { files, path } = options as { files?: string[]; path?: string };
    const isTabbed =
      options.format === "auto" ? /\.tsv(?:\.gz)?$/i.test(path ?? files?.[0] ?? "") : options.format === "tsv";
    const delimiter = isTabbed ? "\t" : ",";
    let hasWarned = false;
    return {
      header: () => (options.bom ? "\ufeff" : "") + formatRows([COLUMNS[options.rows].split(" ")], delimiter),
      format(document) {
        const { entities } = document;
        if (options.types && !hasWarned && entities.length > 0 && !entities.some(({ type }) => type)) {
          context.warn(locate("no entity here has a type, so types= keeps none. Leave it out.", document.source));
          hasWarned = true;
        }
        return formatRows(tableOf(toAnswer(document, numberingOf(options)), options), delimiter);
      },
    };
  },
});
