// Reads the passages in written/, which show today's prose and dialogue. They are model-written and model-labelled.
//
// A line is a passage, and ¶ starts a paragraph. `[a words]` is a mention of the entity a. `{ab}` stands before a
// quotation that a says to b, with - for nobody in particular. "I" and "you" in quotations follow from that.
import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("written/", import.meta.url);
const MARK = /\[([a-z]) |(\])|\{([a-z])([a-z-])\}| ¶ /g;

/** Every fifth passage `isHeldOut`: no weight is fitted to it. */
export function passages() {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      const lines = readFileSync(new URL(file, FOLDER), "utf8").trim().split("\n");
      return lines.map((line, at) => ({ file, language: file.slice(0, 2), isHeldOut: at % 5 === 4, ...parse(line) }));
    });
}

/** The marked mention with these edges, or else the innermost that holds the head. All are offsets in the text. */
export function labelAt(mentions, start, end, head) {
  const same = mentions.find((one) => one.start === start && one.end === end);
  return same ?? mentions.find((one) => one.start <= head && head < one.end);
}

/** Inner mentions come before those that hold them. */
function parse(line) {
  const [mentions, quotations, open] = [[], [], []];
  let [text, from] = ["", 0];
  for (const { 0: mark, 1: entity, 2: closing, 3: speaker, 4: addressee, index } of line.matchAll(MARK)) {
    text += line.slice(from, index);
    from = index + mark.length;
    if (entity) open.push({ entity, start: text.length });
    else if (closing) mentions.push({ ...open.pop(), end: text.length });
    else if (speaker)
      quotations.push({ start: text.length, speaker, addressee: addressee.replace("-", "") || undefined });
    else text += "\n\n";
  }
  return { text: text + line.slice(from), mentions, quotations };
}
