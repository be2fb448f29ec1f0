import { defineWriter } from "../src/pipeline/blocks/writer.js";
import { formatForTerminal } from "../src/views/terminal.js";

export const WriteTerminal = defineWriter({
  name: "WriteTerminal",
  description:
    "Shows the text with its mentions in numbered, coloured brackets, and lists the chains. The flag -T adds it.\n\n" +
    "A zero is `[∅]`. Control characters in the text are shown as symbols. color=always suits `less -R`.",
  extension: "txt",
  parameters: {
    view: {
      type: "string",
      enum: ["both", "text", "chains"],
      default: "both",
      description: "Show the bracketed text, a line for each chain, or both.",
    },
    singletons: { type: "boolean", default: false, description: "Also show entities that are mentioned only once." },
    color: {
      type: "string",
      enum: ["auto", "always", "never"],
      default: "auto",
      description: "auto colours the output on a terminal, unless NO_COLOR is set.",
    },
  },
  open(options, _, { isTerminal }) {
    const able = isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
    const color = options.color === "always" || (options.color === "auto" && able);
    let count = 0;
    return { format: (document) => (count++ ? "\n" : "") + formatForTerminal(document, { ...options, color }) };
  },
});
