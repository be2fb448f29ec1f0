/** Tells which labels of a subtitle file name its speakers, and what these are called. */
import { groupBy } from "../../core/group-by.js";
import { genderOfGivenName, opensWithGivenName } from "../../lang/given-names.js";
import { isConversation, isLabel, spellings } from "../sources/turns.js";
import { NAME_ASIDE, nameIn, SEPARATOR } from "./display-names.js";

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

/** Whether words open a sentence, as "The thing is" does and "Tom's phone" or "Room no. 2" does not. */
function isPhrase(label: string): boolean {
  const name = nameIn(label);
  const isOwned = genderOfGivenName(/^(\p{L}+)['’]s /u.exec(name)?.[1].toLowerCase() ?? "");
  return !isName(label) && (name.split(" ").length > 3 || (!isOwned && /^\p{Lu}.* \p{Ll}+(?: \D*)?$/u.test(name)));
}

/** "Well, Tom" looks like "Lee, Tom". It is no name if Tom has a label of his own, or if it comes once among plain names. */
function callsAmong(labels: string[]): Set<string> {
  const uses = groupBy(labels, (label) => label);
  const inverted = [...uses.keys()].filter((label) => /^\p{L}+, [\p{L} .]+$/u.test(label));
  const isUsual = inverted.length > 1 && 2 * inverted.length >= uses.size;
  const known = new Set(labels.map((label) => label.toLowerCase()));
  const isCall = (label: string) =>
    known.has(label.split(", ")[1].toLowerCase()) || (!isUsual && uses.get(label)?.length === 1);
  return new Set(inverted.filter(isCall));
}

/** @param cues The openings of each cue's lines. */
export function speakersOf(cues: Opening[][]) {
  const all = cues.flat().flatMap(({ label }) => label || []);
  const calls = callsAmong(all);
  const mayName = (label: string) => !calls.has(label) && !isPhrase(label);
  const firsts = cues.flatMap(([{ label }]) => label || []);
  const uses = groupBy(firsts.filter(mayName), (label) => label);
  const recurs = (label: string) => (uses.get(label)?.length ?? 0) > 1 && (label.includes(" ") || isLabel(label));
  const written = all.filter(mayName);
  const names = written.filter(isName);
  // Films name only a speaker who is not seen, in capitals. Tools name every one.
  const areAllNamed =
    written.filter((label) => isName(label) || recurs(label)).length * 2 > cues.length ||
    (names.length * 10 > cues.length && isConversation(names, () => false));
  // In a meeting, people call themselves what they like, such as "tom's iPhone".
  const isShown = (label: string) => recurs(label) || (uses.has(label) && firsts.length > 0.9 * cues.length);
  const isSpeaker = (label: string) =>
    areAllNamed ? isName(label) || isShown(label) : isName(label) && !/[\p{Ll},]/u.test(label.replace(NAME_ASIDE, ""));

  const shownBy = ({ voice, label }: Opening) =>
    voice || (label && mayName(label) && isSpeaker(label) ? label : undefined);
  const namesakes = groupBy(new Set(cues.flat().flatMap((opening) => shownBy(opening) ?? [])), nameIn);
  const spelling = spellings();
  const speakers = new Map(
    [...namesakes].flatMap(([name, labels]) => {
      // "Tom (Sales)" and "Tom (Legal)" are two people, and so are "Main Hall - Bo" and "Main Hall - Xu".
      const isShared = /^\p{Lu}\p{Ll}+$/u.test(name) || labels.every((label) => SEPARATOR.test(label));
      const isWhole = name.includes(" ") && opensWithGivenName(name);
      const areSeveral = labels.length > 1 && isShared && !isWhole && !labels.includes(name);
      return labels.map((label) => [label, spelling(areSeveral ? label : name)]);
    }),
  );
  return { areAllNamed, speakerOf: (opening: Opening) => speakers.get(shownBy(opening) ?? "") };
}
