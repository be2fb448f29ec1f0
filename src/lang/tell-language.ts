/**
 * Tells a text's language by its script, its frequent words and its letters. Libraries that count character n-grams
 * take longer to load than a short text takes to resolve, and cannot tell Bokmål from Nynorsk.
 */
import type { Profile } from "./definition.js";
import { isSpelledAsEnglish } from "./en/spelling.js";
import { OTHER_PROFILES } from "./other-profiles.js";
import * as registry from "./registry.js";

/** What a text is taken for if it is too short to show its language. */
export const ASSUMED_LANGUAGE = "en";

/** ISO 639's code for a language that is none of those known here. */
export const UNDETERMINED = "und";

/** A long text is judged by several stretches, since a book's front matter may be in another language. */
const SAMPLE = { stretches: 8, characters: 500 };
/** Of so many words, a known language shows in at least this share. */
const PROSE = { words: 25, share: 0.14 };
/** Where a frequent word counts 1: a word's letters, and the bonus of a language's first words, which breaks ties. */
const WEIGHTS = { letters: 0.5, first: 0.05 };
const FIRST_WORDS = 8;
/** Nearly two frequent words. */
const LEAD = 1.9;
/** In frequent words, how far ahead of its neighbours a language starts if it is expected, or has a folder. */
const HEAD_START = { expected: 1, supported: 0.5 };
/** A text of lists and notes has few frequent words. So many different ones tell its language, if no other has half. */
const TERSE = 3;

/** With the end of a domain or a file's name, since "com" is a word in Catalan and Portuguese. */
const ADDRESS = /(?:https?:\/\/|www\.|@)[!-~]*|(?<=\w)\.[a-z]{2,4}\b/g;

const SCRIPTS =
  `Latn Cyrl Hani Hira Kana Hang Arab Grek Hebr Deva Thai Beng Taml Telu Knda Mlym Gujr Guru Orya Sinh Geor
  Armn Ethi Khmr Laoo Mymr Tibt`.split(/\s+/);
/** The letters that every language of a script has. */
const BASIC: Record<string, string> = { Latn: "a-z", Cyrl: "а-ик-ш", Deva: "\u0900-\u097f", Arab: "ءآئابت-غفقل-و" };

interface Judge {
  codes: string[];
  headStarts: number[];
  /** For each word, the indices of the languages in which it is frequent, and what it counts there. */
  frequent: Map<string, [index: number, worth: number][]>;
  special: RegExp;
  /** For each language, a letter that it lacks. */
  foreign: RegExp[];
  spellings: (RegExp | undefined)[];
}

const judges = new Map<string, Judge>();
let scripts: RegExp | undefined;

function judgeOf(script: string): Judge {
  const known = judges.get(script);
  if (known) return known;
  const supported = Object.values(registry).flatMap(({ profiles = [] }) => profiles);
  const headStart = (profile: Profile) =>
    profile.isExpected ? HEAD_START.expected : supported.includes(profile) ? HEAD_START.supported : 0;
  const profiles = [...supported, ...OTHER_PROFILES]
    .filter((profile) => profile.script === script)
    .sort((a, b) => Number(b.code === ASSUMED_LANGUAGE) - Number(a.code === ASSUMED_LANGUAGE));
  const frequent = new Map() as Judge["frequent"];
  for (const [index, { words }] of profiles.entries())
    for (const [rank, word] of [...new Set(words.split(/\s+/))].entries())
      frequent.set(word, [...(frequent.get(word) ?? []), [index, rank < FIRST_WORDS ? 1 + WEIGHTS.first : 1]]);
  const beyond = (letters: string) => new RegExp(`[^'${BASIC[script]}${letters}]`);
  const foreign = profiles.map(({ letters }) => beyond(letters));
  const judge = {
    codes: profiles.map(({ code }) => code),
    headStarts: profiles.map(headStart),
    frequent,
    special: beyond(""),
    foreign,
    spellings: profiles.map(({ spelling }) => spelling),
  };
  judges.set(script, judge);
  return judge;
}

function sampleOf(text: string): string {
  const { stretches, characters } = SAMPLE;
  if (text.length <= stretches * characters) return text;
  const starts = Array.from({ length: stretches }, (_, i) => Math.floor((i * text.length) / stretches));
  return starts.map((start) => text.slice(start, start + characters)).join(" ");
}

/** How many letters each script has in the text. */
function countScripts(text: string): Map<string, number> {
  if (!/[^\0-\u024f\u2000-\u206f]/.test(text)) return new Map([["Latn", text.length]]);
  scripts ??= new RegExp(SCRIPTS.map((script) => `(\\p{sc=${script}}+)`).join("|"), "gu");
  const counts = new Map<string, number>();
  for (const match of text.matchAll(scripts)) {
    const script = SCRIPTS[match.indexOf(match[0], 1) - 1];
    counts.set(script, (counts.get(script) ?? 0) + match[0].length);
  }
  return counts;
}

/** The words that say something of the language, in lower case: not "Los" in "from Los Angeles". */
function wordsOf(text: string): string[] {
  const named = /(?<=[\p{L}\p{N},] )\p{Lu}\p{Ll}[\p{L}\p{M}]*/gu;
  const plain = text.replace(named, "").toLowerCase().replaceAll("’", "'");
  return plain.match(/(?<!\p{L}'|[\p{L}\p{M}\p{N}])[\p{L}\p{M}]+'?|(?<=\p{L}')\p{L}{3,}/gu) ?? [];
}

/** For a text that is long enough, but has too few of any language's frequent words to be its prose. */
function ofTerse(words: string[], script: string): string {
  const { codes, headStarts, frequent } = judgeOf(script);
  const hits = codes.map(() => 0);
  // Any language has some of the shortest words by chance.
  for (const word of words) for (const [index] of (word.length > 2 && frequent.get(word)) || []) hits[index]++;
  const [best, second] = [...hits.keys()].sort((a, b) => hits[b] - hits[a]);
  if (headStarts[best] > 0 && hits[best] >= TERSE && hits[best] > 2 * hits[second]) return codes[best];
  return isSpelledAsEnglish(words) ? "en" : UNDETERMINED;
}

function byWords(text: string, script: string): string | undefined {
  const { codes, headStarts, frequent, special, foreign, spellings } = judgeOf(script);
  const words = wordsOf(text);
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const [hits, scores] = [codes.map(() => 0), codes.map(() => 0)];
  for (const [word, count] of counts) {
    // One short word, such as "a" or "na", is frequent in many languages. Only several make a language.
    const weight = Math.min(count, Math.max(1.5, words.length / 30));
    for (const [index, worth] of frequent.get(word) ?? frequent.get(word.replace("'", "")) ?? [])
      hits[index] += worth * weight;
    if (!special.test(word)) continue;
    for (const [index, letter] of foreign.entries())
      scores[index] += (letter.test(word) ? -1 : 1) * WEIGHTS.letters * weight;
  }
  for (const index of codes.keys()) scores[index] += hits[index];
  const ranked = scores.map((score, index) => score + headStarts[index]);
  // Spelling decides only among close relatives, since other languages have the same letters by chance.
  if (spellings[ranked.indexOf(Math.max(...ranked))])
    for (const [index, spelling] of spellings.entries())
      ranked[index] += [...counts.keys()].filter((word) => spelling?.test(word)).length;
  const best = ranked.indexOf(Math.max(...ranked));
  const isEither = codes[best] === "nb" && scores[best] - scores[codes.indexOf("nn")] < WEIGHTS.letters;
  const code = isEither ? "no" : codes[best];
  // English often comes with code and lists of terms.
  const least = PROSE.share * words.length * (code === "en" ? 0.6 : 1);
  if (words.length >= PROSE.words)
    return Math.max(hits[best], scores[best]) >= least ? code : ofTerse([...counts.keys()], script);
  // A script's first language is the likeliest, so another must be well ahead of it, even if its letters are a loan's.
  const lead = scores[best] - Math.max(scores[0], hits[0]);
  const isClear = scores[best] >= 2 && (best === 0 || lead >= LEAD);
  return isClear && scores[best] >= least ? code : undefined;
}

function ofSample(text: string): string | undefined {
  const sample = sampleOf(text).replace(ADDRESS, "").normalize();
  const counts = countScripts(sample);
  const count = (script: string) => counts.get(script) ?? 0;
  const kana = count("Hira") + count("Kana");
  const eastern = kana + count("Hani") + count("Hang");
  const [script, letters] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ["", 0];
  // A character of these scripts says as much as three letters.
  if (eastern >= 3 && 3 * eastern >= letters) {
    if (count("Hang") > Math.max(kana, eastern / 5)) return "ko";
    return kana > eastern / 20 ? "ja" : "zh";
  }
  if (script in BASIC) return byWords(sample, script);
  return letters >= 5 ? new Intl.Locale(`und-${script}`).maximize().language : undefined;
}

/** An ISO 639 code, or nothing if the text is too short to tell. `no` may be Bokmål or Nynorsk. */
export function tellLanguage(text: string): string | undefined {
  const code = ofSample(text);
  if (code !== UNDETERMINED) return code;
  // A table of names or codes is in no language, and may outweigh the few sentences beside it.
  const prose = text
    .split("\n")
    .filter((line) => /\p{L}[.!?]["”»]?\s?$/u.test(line.slice(-4)))
    .join("\n");
  return prose && 4 * prose.length < text.length ? ofSample(prose) : code;
}
