import { resolvePronouns } from "../src/formats/resolved.js";
import { defineWriter } from "../src/pipeline/writer.js";

export const WriteResolved = defineWriter({
  name: "WriteResolved",
  description:
    "Writes the text with third-person pronouns replaced by names, possessives included.\n\n" +
    "All else stays as it is. Each document ends with a line break.",
  parameters: {},
  open: () => ({
    format(document) {
      const text = resolvePronouns(document);
      return text.endsWith("\n") ? text : `${text}\n`;
    },
  }),
});
