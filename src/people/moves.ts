/** The clues to how a speech follows from the last: whether it answers it, or the same speaker goes on. */
import type { Speech } from "../text/dialogue/speeches.js";
import { LEADS_IN } from "../text/dialogue/tags.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import { MOVES } from "./chain.js";
import { type Profile, wordingOf } from "./profiles.js";
import { add, type Choice, type Clues, type Notes, nameOf, notesOf } from "./scorer.js";
import type { Story } from "./story.js";

/** In words, how fast a mention fades. */
export const FADING = 200;
/** So many words after a tag's verb are clues themselves, as "again" is. */
const TAG = 5;

/** A choice for each of the moves. `pronouns` are the speech's words for "I" and for "you". */
export function movesTo(
  story: Story,
  speech: Speech,
  last: Speech | undefined,
  pronouns: number[][],
  interplay: number,
): Choice[] {
  const clues = last ? gapClues(story, speech, last) : {};
  const gap = last ? [{ interplay }, gapNotes(story, speech, last), networkNotes(story, last, pronouns)] : [];
  const worded = last ? [...gap, wordNotes(story.words, speech)] : [];
  // Only the two commonest moves have examples enough to learn single words from.
  return MOVES.map((move, at) => ({
    tables: story.isShort ? [move, nameOf(move, "short")] : [move],
    clues,
    more: at < 2 ? worded : gap,
    prior: 0,
  }));
}

function gapClues(story: Story, speech: Speech, last: Speech): Clues {
  const { words } = story;
  const paragraphs = paragraphsBetween(story, last, speech);
  const gap = Math.max(speech.start - last.end - 1, 0);
  const closingOf = ({ end }: Stretch) => words.form(end - 1) + words.form(end);
  const [call, lastCall] = [speech, last].map(({ called }) => wordingOf(story.profileAt(called[0])));
  return {
    bias: true,
    gap: Math.log1p(Math.min(gap, 1000) / 10),
    farApart: gap > FADING,
    pastHeading: paragraphs > 1 && hasHeading(words, last.end, speech.start),
    bare: gap === 0 && speech.subject === undefined,
    opensParagraph: words.startsParagraph(speech.start),
    lastEndsParagraph: words.startsParagraph(last.end + 1),
    tagged: speech.subject !== undefined,
    lastTagEndsParagraph:
      paragraphs === 1 && gap > 0 && (last.verb ?? 0) > last.end && words.startsParagraph(speech.start),
    lastTagged: last.subject !== undefined,
    ledIn: LEADS_IN.test(words.form(speech.start - 1)),
    asks: closingOf(speech).includes("?"),
    lastAsks: closingOf(last).includes("?"),
    lastBreaksOff: /[—–]|--/.test(closingOf(last)),
    isLong: Math.log1p((speech.end - speech.start) / 20),
    lastIsLong: Math.log1p((last.end - last.start) / 20),
    isFragment: words.isLowerCase(speech.start + 1),
    lastIsFragment: words.isLowerCase(last.start + 1),
    calls: call !== undefined,
    lastCalls: lastCall !== undefined,
    sameCall: call !== undefined && call === lastCall,
  };
}

const paragraphsBetween = (story: Story, last: Speech, speech: Speech) =>
  story.paragraphAt(speech.start) - story.paragraphAt(last.end);

function gapNotes(story: Story, speech: Speech, last: Speech): Notes {
  const paragraphs = paragraphsBetween(story, last, speech);
  const apart = paragraphs === 0 ? "in one paragraph" : paragraphs === 1 ? "in the next paragraph" : "past narration";
  const layout = speech.kind !== "quotation" ? speech.kind : story.words.isUnbroken ? `unbroken, ${apart}` : apart;
  const subject = story.profileAt(speech.subject);
  return subject ? notesOf(layout, tagChange(story.profileAt(last.subject), subject)) : notesOf(layout);
}

/** The network's own view of whose "I" and "you" these are. */
function networkNotes(story: Story, last: Speech, pronouns: number[][]): Notes {
  const notes = notesOf();
  pronouns.forEach(([first], side) => {
    for (const { index, probability } of story.profileAt(first)?.antecedents ?? []) {
      const { person } = story.profiles[index];
      if ((person !== "I" && person !== "you") || story.speechOf(index) !== last) continue;
      add(notes, nameOf(side ? "you was" : "I was", person), probability);
    }
  });
  return notes;
}

function wordNotes(words: Words, { verb, start }: Speech): Notes {
  const notes = notesOf();
  const note = (kind: string, at: number) => {
    if (words.wordClass(at) !== "PROPN") notes.set(`${kind} ${words.form(at).toLowerCase()}`, 1);
  };
  const isTelling = (at: number) => /^(?:VERB|ADV|NOUN|ADJ|PART)$/.test(words.wordClass(at));
  note("opens", start + 1);
  if (verb === undefined) return notes;
  note("verb", verb);
  for (let at = verb + 1; at <= verb + TAG && !/^[."“”]/.test(words.form(at)); at++) if (isTelling(at)) note("tag", at);
  return notes;
}

/** A paragraph that ends in a word. */
function hasHeading(words: Words, from: number, to: number): boolean {
  for (let at = from + 1; at < to; at++) if (words.startsParagraph(at + 1) && !words.isPunctuation(at)) return true;
  return false;
}

/** A narrator who keeps to one speaker goes on with "he", and one who turns to another describes them anew. */
function tagChange(last: Profile | undefined, own: Profile): string {
  const isSame = own.wording ? own.wording === last?.wording : own.person !== undefined && own.person === last?.person;
  return nameOf(isSame ? "the same" : "another", own.person ? "pronoun" : own.name ? "name" : "noun");
}
