/** The clues to whom a "he", a "she" or a description means, beside the network's vote: who was last in view, and who has the floor. */
import { firstIndex } from "../model/common/items.js";
import type { Speech } from "../text/dialogue/speeches.js";
import { reportAbove } from "./clauses.js";
import { SURELY } from "./gender.js";
import type { Group, Placement } from "./groups.js";
import { signOf } from "./profiles.js";
import { add, type Notes, nameOf } from "./scorer.js";
import type { Voices } from "./speakers.js";
import type { Story } from "./story.js";

/** So many mentions back are looked at, for the entities that get these clues. */
const MENTIONS = 40;
const LATEST = ["latest 1", "latest 2", "latest 3"];
/** In words, how fast a mention fades, and how near a speech must be to tell of a pronoun. */
const [FADING, NEAR] = [100, 60];

type Note = (group: Group | undefined, clue: string, amount?: number) => void;

/** The entities that are in view at a pronoun, each with its clues. `voices` are known in the second pass. */
export function salienceAt(
  story: Story,
  pronoun: number,
  placements: Placement[],
  voices?: Voices["voices"],
): Map<Group, Notes> {
  const found = new Map<Group, Notes>();
  const note: Note = (group, clue, amount = 1) => {
    if (!group) return;
    if (!found.has(group.root)) found.set(group.root, new Map());
    add(found.get(group.root) as Notes, clue, amount);
  };
  noteMentions(story, pronoun, placements, note);
  // Only short texts have weights for these.
  if (story.isShort) noteSyntax(story, pronoun, placements, note);
  if (voices && !story.speechOf(pronoun)) noteSpeeches(story, pronoun, voices, note);
  return found;
}

/** The latest entities that suit the pronoun, and which has the latest mention of each kind, in its voice and in others. */
function noteMentions(story: Story, pronoun: number, placements: Placement[], note: Note): void {
  const [own, speech] = [story.profiles[pronoun], story.speechOf(pronoun)];
  const groups: Group[] = [];
  const kinds: string[] = [];
  for (let i = pronoun - 1; i >= Math.max(pronoun - MENTIONS, 0); i--) {
    const { start, person, gender, name, animacy, isPlural } = story.profiles[i];
    const group = placements[i].group.root;
    const suits = person
      ? own.person
        ? person === own.person
        : gender
      : !isPlural && (animacy >= 0.5 || group.character);
    if (!suits || group.leaning * signOf(own) < -SURELY) continue;
    if (!groups.includes(group)) {
      if (groups.length === LATEST.length) continue;
      note(group, LATEST[groups.push(group) - 1]);
    }
    const voice = story.speechOf(i) === speech ? "own" : story.speechOf(i) ? "spoken" : "told";
    const kind = nameOf(voice, story.calls.has(i) ? "call" : person ? "pronoun" : name ? "name" : "noun");
    if (!kinds.includes(kind)) note(group, kinds[kinds.push(kind) - 1]);
    note(group, nameOf(voice, "mentions"), Math.exp((start - own.start) / FADING) / 2);
  }
}

/** A pronoun tends to take up the subject of its clause, of its sentence or of the last one, and more so in some roles than in others. */
function noteSyntax(story: Story, pronoun: number, placements: Placement[], note: Note): void {
  const { words, profiles, actors } = story;
  const role = story.roleOf(pronoun);
  const own = words.sentenceAt(profiles[pronoun].start).start;
  const last = words.sentenceAt(own - 1)?.start ?? own;
  const [beside, before]: number[][] = [[], []];
  for (let i = pronoun - 1; i >= pronoun - MENTIONS && profiles[i]?.start >= last; i--) {
    const isSubject = actors.has(i) && story.speechOf(i) === story.speechOf(pronoun);
    if (isSubject) (profiles[i].start >= own ? beside : before).push(i);
  }
  const [reporter, hearer] = reportAbove(story, pronoun);
  const places = {
    "nearest subject": beside[0],
    "first subject": beside.at(-1),
    [beside.length > 0 ? "earlier subject" : "last subject"]: before.at(-1),
    reporter,
    hearer,
  };
  for (const [place, i] of Object.entries(places)) if (i !== undefined) note(placements[i].group, nameOf(role, place));
}

/** The narration beside a speech mostly tells of its speaker or its addressee. */
function noteSpeeches(story: Story, pronoun: number, voices: Voices["voices"], note: Note): void {
  const { words, speeches } = story;
  const { start } = story.profiles[pronoun];
  const next = firstIndex(speeches.length, (at) => speeches[at].start > start);
  const role = story.roleOf(pronoun);
  for (const side of ["last", "next"]) {
    const speech = side === "last" ? outermost(speeches[next - 1]) : speeches[next];
    const voice = speech && voices.get(speech);
    if (!speech || !voice || Math.max(speech.start - start, start - speech.end) > NEAR) continue;
    const edge = side === "last" ? Math.min(speech.end, start) : speech.start;
    const place = nameOf(role, nameOf(side, words.paragraph(edge) === words.paragraph(start) ? "beside" : "apart"));
    note(voice.speaker, nameOf(place, "speaker"), voice.probability);
    note(voice.addressee, nameOf(place, "addressee"), voice.addressees.get(voice.addressee));
  }
}

const outermost = (speech?: Speech): Speech | undefined => (speech?.parent ? outermost(speech.parent) : speech);
