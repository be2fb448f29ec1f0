/** Tells which labels of a subtitle file name its speakers, and what these are called. */
import { groupBy } from "../../core/group-by.js";
import { isConversation, isLabel, spellings } from "../sources/turns.js";
import { NAME_ASIDE, nameIn } from "./display-names.js";

/** What opens a line: the name in a voice's tag, and the words before a colon. */
interface Opening {
  voice?: string;
  label?: string;
}

/** Whether words look like a name wherever they stand. */
function isName(label: string): boolean {
  const [bare] = label.replace(NAME_ASIDE, "").split("|", 1);
  return /^\p{L}[\p{L}\p{M}\d'’.,_ -]{0,40}$/u.test(bare.trim()) && isLabel(bare.trim());
}

/** @param cues The openings of each cue's lines. */
export function speakersOf(cues: Opening[][]) {
  const firsts = cues.flatMap(([{ label }]) => label || []);
  const uses = groupBy(firsts, (label) => label);
  const recurs = (label: string) => (uses.get(label)?.length ?? 0) > 1 && (label.includes(" ") || isLabel(label));
  const written = cues.flat().flatMap(({ label }) => label || []);
  const names = written.filter(isName);
  // Films name only a speaker who is not seen, in capitals. Tools name every one.
  const areAllNamed =
    written.filter((label) => isName(label) || recurs(label)).length * 2 > cues.length ||
    (names.length * 10 > cues.length && isConversation(names, () => false));
  // In a meeting, people call themselves what they like, such as "tom's iPhone".
  const isShown = (label: string) =>
    recurs(label) || (uses.has(label) && firsts.length > 0.9 * cues.length && nameIn(label).split(" ").length <= 3);
  const isSpeaker = (label: string) =>
    areAllNamed ? isName(label) || isShown(label) : isName(label) && !/[\p{Ll},]/u.test(label.replace(NAME_ASIDE, ""));

  const shownBy = ({ voice, label }: Opening) => voice || (label && isSpeaker(label) ? label : undefined);
  const namesakes = groupBy(new Set(cues.flat().flatMap((opening) => shownBy(opening) ?? [])), nameIn);
  const spelling = spellings();
  const speakers = new Map(
    [...namesakes].flatMap(([name, labels]) => {
      // "Tom (Sales)" and "Tom (Legal)" are two people.
      const areSeveral = labels.length > 1 && /^\p{Lu}\p{Ll}+$/u.test(name) && !labels.includes(name);
      return labels.map((label) => [label, spelling(areSeveral ? label : name)]);
    }),
  );
  return { areAllNamed, speakerOf: (opening: Opening) => speakers.get(shownBy(opening) ?? "") };
}
