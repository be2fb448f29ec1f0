/** Finds the structure that a text without markup shows: its chapters, its pages and its code. */
import { type Extent, emptyStructure, type Heading, type Page, type Structure } from "../../core/structure.js";
import { divisionOf, isUnnumbered } from "../../lang/layout.js";
import { withLineFeeds } from "../words.js";
import { numberedChapters } from "./numbered.js";
import { addTemplateTags } from "./templates.js";

/** A short line that starts the text or a page, or follows a blank line or a sentence's end. */
const SHORT_LINE =
  /(?<=^\ufeff?|\f|(?:^|[\n\f\p{STerm}"”»」])[ \t]{0,9}\r?\n)([ \t\u3000]{0,60})(\S[^\r\n]{0,119}?)[ \t]{0,9}(?=\r?\n|$)/gu;
/** A chapter's title on the next line, or in a paragraph of its own. */
const TITLE_BELOW = /(?:[ \t]{0,9}\r?\n){1,2}[ \t]{0,60}(\p{Lu}[^\r\n]{0,79}?)[ \t]{0,9}(?=\r?\n[ \t]{0,9}\r?\n)/uy;

/** Chats and notes mark code as Markdown does. Old texts open a quotation with a backtick, and close it otherwise. */
const CODE = /^(```)[^`\n]{0,40}\n[\s\S]{0,20000}?^```|(?<![\w`])`[^\s`'][^`'\n]{0,99}(?<!\s)`(?!`)/gm;

export function plainStructure(source: string): Structure {
  const text = withLineFeeds(source);
  const structure = { ...emptyStructure(), ...divisionsOf(text), pages: pagesOf(text) };
  for (const { 0: code, 1: fence, index: start } of text.includes("`") ? text.matchAll(CODE) : []) {
    const extent = { start, end: start + code.length };
    structure.verbatim.push(extent);
    if (fence) structure.blocks.push({ ...extent, kind: "code" });
    else structure.code.push(extent);
  }
  // Every character of a plain text belongs to some word.
  return text.includes("{") || /<%|\[[[a-z]/.test(text)
    ? { ...addTemplateTags(text, structure), skipped: [] }
    : structure;
}

/** The lines that head chapters, and the parts that hold them. */
function divisionsOf(text: string): Pick<Structure, "headings" | "chapters"> {
  // Some books set a chapter's number on the line below its word.
  const joined = text.replace(
    /(?<=\n[ \t]{0,60}[A-Z]{4,10})\r?\n(?=[ \t]{0,60}(?:\d{1,3}|[IVXL]{1,8})\.?\r?\n)/g,
    (end) => " ".repeat(end.length),
  );
  const lines = Array.from(
    text.trim().includes("\n") ? joined.matchAll(SHORT_LINE) : [],
    ({ 1: indent, 2: title, index }) => {
      const start = index + indent.length;
      const words = title.replace(/\s+/g, " ").replace(/^_(.+)_$/, "$1");
      return { start, end: start + title.length, title: words, kind: divisionOf(words) };
    },
  );
  const listed = withoutContents(
    lines.filter(({ kind }) => kind),
    text,
  );
  const first = listed.find(({ kind, title }) => kind === "chapter" && !isUnnumbered(title));
  // The letters that a chapter quotes are part of it.
  const named = listed.filter(({ kind, start }) => kind !== "letter" || !first || start < first.start);
  const numbered = first
    ? []
    : numberedChapters(
        lines.filter(({ kind }) => !kind),
        text,
      );
  const found = [...named, ...numbered]
    .sort((a, b) => a.start - b.start)
    .map((line, i, all) => ({
      ...line,
      ...withTitleBelow(line, text, all[i + 1]?.start ?? text.length),
    }));
  const hasParts = found.some(({ kind }) => kind === "part");
  const headings = found.map(
    ({ start, end, title, kind }): Heading => ({ start, end, title, level: hasParts && kind !== "part" ? 2 : 1 }),
  );
  const onlyParts = found.every(({ kind }) => kind === "part");
  const chapters = found.flatMap(({ start, title, kind }, index) =>
    kind === "part" && !onlyParts ? [] : { start, end: found[index + 1]?.start ?? text.length, title },
  );
  return { headings, chapters };
}

/** A table of contents lists chapters with no prose between them. The last that it lists comes again later. */
function withoutContents<T extends Extent & { title: string; kind?: string }>(lines: T[], text: string): T[] {
  const keyOf = ({ title }: T) =>
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.slice(0, 2)
      .join(" ");
  const lastPlace = new Map(lines.map((line, index) => [keyOf(line), index]));
  const isBare = lines.map(({ end }, index) => {
    const below = text.slice(end, Math.min(lines[index + 1]?.start ?? text.length, end + 400));
    return (
      below.length < 400 && below.trim().split(/\n\s*\n/).length === 1 && !/\p{Ll}.*\p{STerm}|\p{Lo}/su.test(below)
    );
  });
  return lines.filter((line, index) => {
    const comesAgain = (lastPlace.get(keyOf(line)) as number) > index;
    if (line.kind === "part" && isBare[index]) return lines[index + 1]?.kind !== "part" && isBare[index + 1] === false;
    const endsList = lines[index - 1]?.kind !== "part" && isBare[index - 1];
    const startsList = divisionOf(/^[^\n]*\n\s*([^\r\n]*)/.exec(text.slice(line.start, line.end + 130))?.[1] ?? "");
    return !(isBare[index] || (comesAgain && (endsList || startsList)));
  });
}

function withTitleBelow({ end, title }: Extent & { title: string }, text: string, limit: number) {
  TITLE_BELOW.lastIndex = end;
  const below = title.split(/\s+/).length <= 2 ? TITLE_BELOW.exec(text)?.[1] : undefined;
  // A short first paragraph ends as a sentence does, and has small letters.
  const isTitle = below && TITLE_BELOW.lastIndex < limit && !(/\p{Ll}/u.test(below) && /[.!?,:;"”’»…]$/.test(below));
  return isTitle ? { end: TITLE_BELOW.lastIndex, title: `${title} ${below}` } : {};
}

/** Programs that take the text out of a PDF end each page with a form feed. */
function pagesOf(text: string): Page[] {
  if (!text.includes("\f")) return [];
  let end = -1;
  const pages = text.split("\f").map(({ length }, index) => {
    const start = end + 1;
    end = start + length;
    return { start, end, number: index + 1 };
  });
  return pages.filter(({ start, end }) => start < end);
}
