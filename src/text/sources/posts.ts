/** Finds the posts of a forum, the comments on an issue and the reviews on a page, by the lines that credit them. */
import { type Extent, overlapping } from "../../core/structure.js";
import type { Language } from "../../lang/definition.js";
import { opensWithGivenName } from "../../lang/given-names.js";
import { isLayoutWord } from "../../lang/layout.js";
import { signerOf } from "../structure/sections.js";
import { type Credit, creditIn } from "./credits.js";

type Line = Credit & Extent;
type Post = Extent & { speaker: string };

/** In characters: a credit, the mean of a thread's posts, and how far apart a lone writer says "I" at most. */
const [LONGEST_CREDIT, LONGEST_MEAN_POST, SPARSEST] = [140, 10_000, 1000];
/** The writer of the post that opens a thread without a credit. */
const UNCREDITED = "Speaker 1";
const CITED = /["“„«][^"“”«»]{0,999}["“”»]/g;
const SPEECH = /^[ \t]{0,9}(?:["'“‘„«»—]|--\w)/gm;
const BLANK_LINE = /\n\s*\n/;
/** The last line, if it has no full stop. */
const TITLE = /(?<=^|\n).{1,80}(?<![.\s])\s*$/;

/** @param quotes The blocks that are quoted from elsewhere. */
export function findPosts(text: string, language: Language, quotes: Extent[]): Post[] {
  const credits = creditsOf(text, language);
  if (credits.length * LONGEST_MEAN_POST <= text.length) return [];
  const isFirm = credits.some(({ kind, isDated }) => kind === "by" || (kind === "verb" && isDated));
  if (!isFirm && (text.match(SPEECH)?.length ?? 0) > credits.length) return [];
  const posts = postsBy(credits, text, quotes, language).filter((post) => hasWords(text, post));
  const credited = posts.filter(({ speaker }) => speaker !== UNCREDITED);
  const selves = credited.reduce((sum, { start, end }) => sum + selvesIn(text.slice(start, end), language), 0);
  const isLone = new Set(credited.map(({ speaker }) => speaker)).size < 2;
  // A story may tell what one person wrote, and an article under a byline seldom says "I".
  const isReply = credited.length < posts.length && (credits[0].isDated || text.length < 2 * SPARSEST);
  // A manual lists its maintainers' handles.
  const reach = credits.every(({ kind, isDated }) => kind === "bare" && !isDated) ? SPARSEST / 2 : 3 * SPARSEST;
  const isThread = isLone && !isReply ? isFirm && selves * SPARSEST > text.length : selves * reach > text.length;
  return isThread ? withQuotes(posts, text, quotes) : [];
}

/** How often some words say "I" outside quotation marks. */
function selvesIn(words: string, { pronouns }: Language): number {
  const own = words.replace(CITED, "").match(/\p{L}+/gu) ?? [];
  return own.filter((word) => pronouns.personOf(word)?.person === "I").length;
}

const hasWords = (text: string, { start, end }: Extent) => /[\p{L}\d]/u.test(text.slice(start, end));

/** A credit is a whole line, its start up to a colon, or a "Reviewed by Ann" that opens or closes it. */
function creditOn(line: string, start: number, language: Language): Line | undefined {
  const read = (from: number, to: number) => {
    const credit = from < to && to - from <= LONGEST_CREDIT && creditIn(line.slice(from, to).trim(), language);
    return credit ? { ...credit, start: start + from, end: start + to } : undefined;
  };
  const stops = Array.from(
    line.matchAll(/(?<=[^\s.]{3}|\b[a-z]{2})(?<!Mrs|Prof)[.!?] (?=[^a-z\d])/g),
    ({ index }) => index + 1,
  );
  const parts = stops.length > 0 ? [read(0, stops[0]), read(stops[stops.length - 1], line.length)] : [];
  return read(0, line.indexOf(": ") + 1) ?? parts.find((part) => part?.kind === "by") ?? read(0, line.length);
}

function creditsOf(text: string, language: Language): Line[] {
  const found: Line[] = [];
  for (const { 0: line, index } of text.matchAll(/^.*\S/gm)) {
    // A book is not read to its end.
    if (index > (found.length + 3) * LONGEST_MEAN_POST) return [];
    const credit = creditOn(line, index, language);
    if (credit) found.push(credit);
  }
  // Wrapped prose may break anywhere, a story says who speaks too, and code has its "@".
  const isDoubtful = ({ kind, isDated, start, end }: Line) =>
    /.{50}[\p{L},] ?\r?\n$/u.test(text.slice(Math.max(start - 54, 0), start)) ||
    (!isDated && kind !== "by" && /^\s*(?:["'“‘„«»—]|--|.*(?:[;{]\r?\n|\w\())/.test(text.slice(end, end + 200)));
  if (2 * found.filter(isDoubtful).length > found.length) return [];
  for (const [at, credit] of found.entries())
    if (isLayoutWord("anonymous", credit.speaker)) credit.speaker += ` ${at + 1}`;
  // Where a verb says who writes, "@ann" is the one who is answered.
  const worded = found.filter(({ kind }) => kind !== "bare");
  if (3 * worded.length >= found.length) return worded;
  const isPerson = ({ speaker, start, end }: Line) =>
    opensWithGivenName(speaker) || /@|u\/|\w_/.test(text.slice(start, end));
  return found.some(isPerson) ? found : [];
}

/** A credit opens its post, unless the text ends in one. A title above each belongs to its post. */
function postsBy(credits: Line[], text: string, quotes: Extent[], language: Language): Post[] {
  const [lead, tail] = [text.slice(0, credits[0].start), text.slice(credits[credits.length - 1].end)];
  if (/\p{STerm}/u.test(lead) && !/\p{STerm}|\p{L} \p{Ll}+ \p{Ll}/u.test(tail))
    return credits.map(({ speaker, start }, at) => ({ speaker, start: credits[at - 1]?.end ?? 0, end: start }));
  const titles = credits.map(({ kind, start }, at) => {
    const from = Math.max(credits[at - 1]?.end ?? 0, start - 200);
    const title = kind === "by" && TITLE.exec(text.slice(from, start));
    return title && (at === 0 || hasWords(text, { start: from, end: from + title.index })) ? from + title.index : -1;
  });
  const starts = credits.length > 1 && !titles.includes(-1) ? titles : credits.map(({ start }) => start);
  const isTitle = /^[^.]{0,200}$/.test(lead) && text[credits[0].end - 1] !== ":";
  let writer = isTitle ? credits[0].speaker : (signerOf(lead.trimEnd(), language) ?? UNCREDITED);
  const posts: Post[] = selvesIn(lead, language) > 0 ? [{ speaker: writer, start: 0, end: starts[0] }] : [];
  for (const [at, { speaker, kind, start, end }] of credits.entries()) {
    const next = starts[at + 1] ?? text.length;
    const words = text.slice(end, next).trim();
    const body = text.indexOf(words, end);
    // "Ann wrote:" quotes her above a quoted block, and for a paragraph where it opens another's post.
    const mayQuote = kind === "verb" && text[end - 1] === ":";
    const opensPost = at > 0 && writer !== speaker && !hasWords(text, { start: credits[at - 1].end, end: start });
    const paragraph = opensPost ? body + words.search(BLANK_LINE.test(words) ? BLANK_LINE : /\n|$/) : undefined;
    const close = mayQuote ? (overlapping(quotes, [body, body])[0]?.end ?? paragraph) : undefined;
    posts.push({ speaker, start: starts[at], end: start }, { speaker, start: end, end: Math.min(close ?? next, next) });
    if (close === undefined) writer = speaker;
    else posts.push({ speaker: writer, start: close, end: next });
  }
  return posts;
}

/** A block that is quoted from an earlier post stays its writer's. */
function withQuotes(posts: Post[], text: string, quotes: Extent[]): Post[] {
  return posts.flatMap((post) => {
    const parts = [{ ...post }];
    for (const { start, end } of overlapping(quotes, [post.start, post.end])) {
      const [opening = ""] = /[^\s>].{0,30}/.exec(text.slice(start, end)) ?? [];
      const from = Math.max(start - 5 * LONGEST_MEAN_POST, 0);
      const place = text.slice(from, post.start).indexOf(opening);
      const [source] = place < 0 || start < post.start ? [] : overlapping(posts, [from + place, from + place]);
      if (!source || end > post.end) continue;
      parts[parts.length - 1].end = start;
      parts.push({ speaker: source.speaker, start, end }, { ...post, start: end });
    }
    return parts.filter((part) => hasWords(text, part));
  });
}
