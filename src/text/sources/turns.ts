/** Recognises chats, transcripts and plays, in which a label says who speaks. */

import type { Turn } from "../../core/document.js";
import type { Extent } from "../../core/structure.js";
import type { Language } from "../../lang/definition.js";
import { isHeading, isPersonal, isRole, isSpeechVerb } from "../../lang/dialogue.js";
import { genderOfGivenName, opensWithGivenName } from "../../lang/given-names.js";
import { ASSUMED_LANGUAGE, rulesOf } from "../../lang/languages.js";
import { isLayoutWord } from "../../lang/layout.js";
import { LABEL_PARTICLES } from "../../lang/names.js";
import { breaksAfter, headSections, withoutGreetings } from "../structure/sections.js";
import { findPosts } from "./posts.js";

/** It starts with its label's line, and `body` is where the words after the label do. */
export interface WrittenTurn extends Turn {
  speaker: string;
  body: number;
  /** In seconds from the start of the recording. */
  time?: number;
}

const TIME = String.raw`\d[\d:./, -]{2,22}(?:[ \u202f]?[AaPp]\.?[Mm]\.?)?`;
const STAMP = String.raw`(?:[\[(]${TIME}s?(?: ?-{1,2}>? ?${TIME}s?)?[\])]|${TIME})`;
const CLOCK = String.raw`\d{1,2}(?::\d\d){1,2}(?:[.,]\d{1,3})?(?:[ \u202f]?[AaPp][Mm])?`;
const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}'’._#-]{0,30}`;
const NAME = String.raw`@?(?=\p{L})${WORD}(?: #?${WORD}){0,3}`;
const CAPITALS = String.raw`\p{Lu}[\p{Lu}'’-]{1,30}(?:\.? \p{Lu}[\p{Lu}'’-]{0,30}){0,3}`;
const ASIDE = String.raw`(?: ?[\[(][^\])\n]{1,60}[\])]| ${TIME})?`;
const LEAD = String.raw`^[ \t]{0,40}(?:${STAMP}[ \t]{0,3}(?:[-–] )?)?`;

/** "[10:02] Ann: …", "Ann (laughing): …", "**Ann:** …" and "<ann> …". */
const CHAT = new RegExp(
  String.raw`${LEAD}(?:(?:\*\*|>> ?)?(${NAME})(?:\*\*)?${ASIDE}[ \u00a0]?(?::(?:\*\*)?(?=\s)|：)|<[@+]?(${WORD})>(?= ))`,
  "gmu",
);
/** "Ana Ruiz  0:03" or "Ruiz, Ana (00:03)" on a line of its own, as meeting tools write it. */
const HEADER = new RegExp(
  String.raw`^[ \t]{0,40}\[?(${NAME}(?:, ${WORD})?)\]?(?: \(\p{L}[^)\n]{0,40}\))?[ \t]{1,9}(?:[-–—|] )?[\[(]?${CLOCK}[\])]?:?(?=[ \t]{0,9}$)`,
  "gmu",
);
/** "[SPEAKER_00]: …" and "[Ann] …". */
const BRACKETED = new RegExp(String.raw`${LEAD}\[((?=\p{Lu})${NAME})\](?:${ASIDE}:|[ \t]{1,3}${CLOCK})?(?=\s)`, "gmu");
/** The questions and answers of a hearing, whose lines may be numbered. */
const HEARING = /^[ \t]{0,40}(?:\d{1,2}[ \t]{1,20})?([QA])(?:[.:](?=\s)|(?=\t| {2}))/gm;
/** "HAMLET. …", or the name alone on its line. */
const PLAY = new RegExp(String.raw`${LEAD}(${CAPITALS})${ASIDE}(?:\.(?=\s)|(?=[ \t]{0,9}$))`, "gmu");
/** "Lady Bracknell. …" at the start of a paragraph. Prose has these too, so a play must have many. */
const CUE =
  /^(?<=(?:^|\n)[ \t]{0,9}\r?\n|(?<![\s\S]))[ \t]{0,40}((?:(?:Mrs?|Ms|Dr|St|Mme|Mlle|M)\.? )?\p{Lu}\p{Ll}{1,30}(?: \p{Lu}\p{Ll}{1,30}){0,2})(?<!\b(?:Mrs?|Ms|Dr|St|Yes|No|Well))\.(?=\s)/gmu;
/** "Ann - …", "Ann > …", or the name on the line above. Lists and headings look the same. */
const LOOSE = new RegExp(String.raw`${LEAD}(${NAME})(?: {1,3}[-–—>](?= )|(?=[ \t]{0,9}\r?\n[ \t]{0,9}\S))`, "gmu");
/** In characters, the mean of the turns under such labels. */
const LONGEST_LOOSE = 400;
const FEWEST_CUES = 6;
const BLANK_LINE = /\S[ \t]{0,9}\r?\n[ \t]{0,9}\r?\n/g;

/** Whether these words could be what a speaker is called. */
export function isLabel(label: string): boolean {
  const words = label.split(" ");
  if (words.some((word) => isHeading(word.toLowerCase().replace(/\.$/, ""))) || /^[IVXL]+$/.test(label)) return false;
  return words.length === 1 || words.every((word) => !/^\p{Ll}/u.test(word) || LABEL_PARTICLES.has(word));
}

/**
 * Whether labels make a conversation, as a form's fields and a glossary's terms do not: speakers come back, or in a
 * short exchange they speak of themselves and ask each other things.
 */
export function isConversation(labels: string[], soundsPersonal: () => boolean): boolean {
  const speakers = new Set(labels.map((label) => label.toLowerCase())).size;
  return speakers >= 2 && (speakers <= labels.length * 0.7 || (speakers <= 8 && soundsPersonal()));
}

/** In characters. Prose with a few labels in it is no transcript. */
const LONGEST_MEAN_TURN = 5000;

/**
 * The turns of a raw text; none unless it is a conversation or a thread of posts.
 * @param quotes Its quoted blocks.
 */
export function findTurns(text: string, language = rulesOf(ASSUMED_LANGUAGE), quotes: Extent[] = []): WrittenTurn[] {
  const turns = underLabels(text, language);
  const posts = text.includes("\n") ? findPosts(text, language, quotes) : [];
  const posters = new Set(posts.map(({ speaker }) => speaker));
  // The fields of posts, such as "Pros:" and "Joined:", come back as speakers do.
  const people = turns.filter(
    ({ speaker }) =>
      posters.has(speaker.split(",")[0]) || opensWithGivenName(speaker) || isRole(speaker.toLowerCase().split(" ")[0]),
  );
  const isThread = posters.size > (turns.length > 0 ? 1 : 0) && people.length < posts.length;
  return isThread ? posts.map((post) => ({ ...post, body: post.start })) : turns;
}

function underLabels(text: string, language: Language): WrittenTurn[] {
  const cues = labelsBy(CUE, text);
  const isPlay = cues.length >= FEWEST_CUES && cues.length > 0.4 * (text.match(BLANK_LINE)?.length ?? 0);
  // These patterns take long to compile, so each runs only on a text that has its signs.
  const chat = /[:：>]/.test(text) ? labelsBy(CHAT, text) : [];
  const bracketed = (text.includes("]") ? labelsBy(BRACKETED, text) : []).filter(
    ({ speaker }) => !isLayoutWord("bracketed", speaker.split(" ")[0]),
  );
  const [turns] = [
    withHearing(chat, text),
    /\d:\d\d/.test(text) ? labelsBy(HEADER, text, true) : [],
    bracketed,
    labelsBy(PLAY, text),
    isPlay ? cues : [],
    text.includes("\n") && chat.length === 0 ? looseLabels(text) : [],
  ]
    .map((found) => found.filter((label) => !isTag(label, text, language)))
    .map((found) => withoutGreetings(found, language, (label) => breaksAfter(label, text)))
    .sort((a, b) => b.length - a.length);
  if (turns.length * LONGEST_MEAN_TURN < text.length) return [];
  if (headSections(turns, text, language)) return [];
  const labels = turns.map(({ speaker }) => speaker);
  if (!isConversation(labels, () => isPersonal(text.slice(turns[0].body)))) return [];
  const times = timesOf(turns.map(({ start, body }) => text.slice(start, body)));
  return turns.map((turn, i) => ({
    ...turn,
    end: turns[i + 1]?.start ?? text.length,
    ...(times?.[i] !== undefined && { time: times[i] }),
  }));
}

type Label = Omit<WrittenTurn, "end">;

/** In a script without spaces, "Li said:" before a quotation is one word, as a label is. */
function isTag({ speaker, body }: Label, text: string, language: Language): boolean {
  const endsInVerb = () => [1, 2].some((length) => isSpeechVerb(speaker.slice(-length), language));
  return /^：[“‘「『"]/.test(text.slice(body - 1, body + 1)) && endsInVerb();
}

/** They count if they are numbered roles, as "Speaker 1" is, or people whose turns are short and mostly personal. */
function looseLabels(text: string): Label[] {
  const found = labelsBy(LOOSE, text).filter(({ speaker }) => /^\p{Lu}/u.test(speaker) && !speaker.endsWith("."));
  const labels = found.map(({ speaker }) => speaker.toLowerCase().split(" "));
  if (labels.every(([word, number]) => isRole(word) && number?.length <= 2)) return found;
  const arePeople = labels.every(([word]) => isRole(word)) || labels.some(([word]) => genderOfGivenName(word));
  if (!arePeople || found.length * LONGEST_LOOSE < text.length) return [];
  const speaks = ({ body }: Label, i: number) => isPersonal(text.slice(body, found[i + 1]?.start));
  const recur = new Set(labels.map(String)).size < found.length;
  return recur && 3 * found.filter(speaks).length >= 2 * found.length ? found : [];
}

/** A hearing has other labels too, such as "THE COURT:". A quiz has a "B." after its "A.". */
function withHearing(chat: Label[], text: string): Label[] {
  const found = labelsBy(HEARING, text, true);
  if (found[0]?.speaker !== "Q" || found.every(({ speaker }) => speaker === "Q") || /^\s?B\. /m.test(text)) return chat;
  const starts = new Set(found.map(({ start }) => start));
  return [...found, ...chat.filter(({ start }) => !starts.has(start))].sort((a, b) => a.start - b.start);
}

/** In seconds. A recording's first words come sooner, and a chat's stamps tell the time of day. */
const LATEST_FIRST_TURN = 300;

function timesOf(labels: string[]): (number | undefined)[] | undefined {
  if (labels.some((label) => /\d\s?[ap]\.?m\b|\d[/.-]\d\d?[/.-]\d/i.test(label))) return undefined;
  const times = labels.map((label) => secondsOf(/\d+(?::\d\d){1,2}(?:[.,]\d+)?/.exec(label)?.[0]));
  const known = times.filter((time) => time !== undefined);
  return known[0] < LATEST_FIRST_TURN && known.every((time, i) => !(time < known[i - 1])) ? times : undefined;
}

/** Of a stamp such as `1:02:03.5` or `02:03,500`. */
export function secondsOf(stamp: string | undefined): number | undefined {
  const seconds = stamp?.split(":").reduce((sum, part) => sum * 60 + Number(part.replace(",", ".")), 0);
  return seconds && Number(seconds.toFixed(3));
}

/** @param isDistinct Whether prose never looks like these labels. */
function labelsBy(pattern: RegExp, text: string, isDistinct = false): Label[] {
  const spelling = spellings();
  const found = Array.from(text.matchAll(pattern), ({ 0: { length }, 1: name, 2: nick, index }) => ({
    start: index,
    body: index + length,
    speaker: spelling(name ?? nick),
  })).filter(({ speaker }) => isLabel(speaker));
  if (isDistinct) return found;
  // In wrapped prose, any word before a colon may happen to start a line; but not in capitals, with the line to itself.
  const isFirm = ({ start, body }: (typeof found)[number], i: number) => {
    if (!/\p{Ll}/u.test(text.slice(start, body)) && /^[ \t]*\r?\n/.test(text.slice(body, body + 12))) return true;
    const before = text.slice(Math.max(start - 4, 0), start);
    return !/[\p{L},] ?\r?\n$/u.test(before) || text.lastIndexOf("\n", start - 2) + 1 === found[i - 1]?.start;
  };
  const speakers = new Set(found.filter(isFirm).map(({ speaker }) => speaker));
  return found.filter(({ speaker }) => speakers.has(speaker));
}

/** "ANN" and "Ann" are one speaker, who keeps the first spelling. */
export function spellings(): (label: string) => string {
  const first = new Map<string, string>();
  return (label) => {
    const key = label.toLowerCase();
    if (!first.has(key)) first.set(key, label);
    return first.get(key) as string;
  };
}
