import type { Document, Markup } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { memoized } from "../../core/memo.js";
import type { Sentence } from "../../core/sentence.js";
import type { Extent, Structure } from "../../core/structure.js";
import { splitContraction } from "../../lang/contractions.js";
import type { Language } from "../../lang/definition.js";
import { ASSUMED_LANGUAGE, languageCode, languageOf, rulesOf } from "../../lang/languages.js";
import { toPlain, toSource } from "../markup/offsets.js";
import { textDocument } from "../sources/read.js";
import { findTurns, type WrittenTurn } from "../sources/turns.js";
import { structureOf } from "../structure/places.js";
import { wordRanges } from "../surface.js";
import { withLineFeeds } from "../words.js";
import { blanked, type Segmenting, segment } from "./segment.js";
import type { LineBreaks, TokenSentence } from "./sentences.js";
import type { Token } from "./tokens.js";

export interface TokenizeOptions {
  /** A language's code, or `auto`. */
  language?: string;
  line_breaks?: LineBreaks;
  words?: Segmenting["words"];
  /** Whether to look for the turns of a transcript. */
  turns?: boolean;
  /** Changes the sentences before their words are made. Offsets are those of the plain text. */
  revise?(found: TokenSentence[], language: Language): TokenSentence[];
}

/** Gives a document of raw text its sentences and words. One that has them already is only told its language. */
export function tokenize(document: Document, options: TokenizeOptions = {}): void {
  const { language: given = "auto", line_breaks = "auto", words = "rules", turns = true, revise } = options;
  if (given !== "auto") document.language = languageCode(given);
  const { text, markup } = document;
  if (text === undefined || document.sentences.length > 0) return;
  const structure = structureOf(document, "plain");
  const prose = blanked(withLineFeeds(markup?.plain ?? text), structure.skipped);
  const language = languageOf(document, prose) ?? ASSUMED_LANGUAGE;
  // Markdown itself says that a line break is a space, and subtitles break their lines to fit the screen.
  const flows = markup !== undefined && markup.format !== "html" && markup.format !== "eml";
  const lines = flows && line_breaks === "auto" ? "space" : line_breaks;
  const rules = rulesOf(language);
  const written = document.turns || !turns ? [] : findTurns(prose, rules, quotedBlocks(text, markup));
  const found = segment(prose, { language, lines, words, turns: document.turns ?? written, structure, markup });
  if (document.structure) document.structure = withCuesOf(written, document.structure, markup);
  document.isTokenized = true;
  addSentences(document, revise?.(found, rules) ?? found, rules);
}

/** With offsets into the plain text. */
function quotedBlocks(text: string, markup?: Markup): Extent[] {
  const pattern = markup?.format === "html" ? /<blockquote[\s>].*?(?:<\/blockquote>|$)/gis : /(?:^ {0,3}>.*\r?\n?)+/gm;
  return Array.from(text.matchAll(pattern), ({ 0: { length }, index }) => {
    const [start, end] = markup ? toPlain(markup, [index, index + length]) : [index, index + length];
    return { start, end };
  });
}

/** A transcript's time stamps are known only once its turns are. */
function withCuesOf(turns: WrittenTurn[], structure: Structure, markup?: Markup): Structure {
  const timed = turns.filter((turn) => turn.time !== undefined);
  const cues = timed.map((turn, index) => {
    const [start, end] = markup ? toSource(markup, [turn.start, turn.end]) : [turn.start, turn.end];
    return { start, end, from: turn.time as number, to: timed[index + 1]?.time };
  });
  return cues.length > 0 && structure.cues.length === 0 ? { ...structure, cues } : structure;
}

/** A document of text that is already split. Its text has a space between words, and a sentence on each line. */
export function wordsDocument(sentences: readonly (readonly string[])[], id?: string): Document {
  let end = -1;
  const found = sentences.map((words, index) => {
    if (!Array.isArray(words) || words.length === 0 || words.some((word) => typeof word !== "string" || !word.trim()))
      throw new UsageError(
        `sentence ${index + 1} must be a list of words, none of them blank, such as ["Ann", "left"].`,
      );
    const tokens = words.map((word: string): Token => {
      const start = end + 1;
      end = start + word.length;
      return { start, end, text: oneLine(word), whole: true };
    });
    return { tokens, startsParagraph: index === 0 };
  });
  const document = textDocument(sentences.map((words) => words.join(" ")).join("\n"), id);
  addSentences(document, found, undefined);
  return document;
}

function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();
}

function addSentences(document: Document, found: TokenSentence[], language: Language | undefined): void {
  const name = oneLine(document.id ?? "");
  // Equal words then share one string, which every later stage is quicker to look up.
  const spell = memoized((text: string) => spellingOf(text, language));
  for (const [index, { tokens, startsParagraph, speaker = "", addressee = "" }] of found.entries()) {
    const sentence = document.addSentence();
    if (index === 0) sentence.comments.push(name ? `# newdoc id = ${name}` : "# newdoc");
    if (startsParagraph) sentence.comments.push("# newpar");
    // In a sentence's id a slash would start a zone, and a space is not allowed.
    sentence.comments.push(`# sent_id = ${name ? `${name.replace(/[ /]/g, "_")}-` : ""}${index + 1}`);
    if (speaker && oneLine(speaker)) sentence.comments.push(`# speaker = ${oneLine(speaker)}`);
    if (addressee && oneLine(addressee)) sentence.comments.push(`# addressee = ${oneLine(addressee)}`);
    let written = "";
    for (const [place, token] of tokens.entries()) {
      const spaceAfter = (tokens[place + 1] ?? found[index + 1]?.tokens[0])?.start !== token.end;
      const spelling = token.whole ? { form: token.text || "_" } : spell(token.text);
      addToken(sentence, token, spelling, spaceAfter ? "_" : "SpaceAfter=No");
      written += spaceAfter ? `${spelling.form} ` : spelling.form;
    }
    sentence.comments.push(`# text = ${written.trimEnd()}`);
    const { markup } = document;
    if (markup) for (const word of sentence.words) word.range &&= toSource(markup, word.range);
  }
}

/** A token's form, and those of its words if it has several. */
interface Spelling {
  form: string;
  parts?: string[];
}

/** CoNLL-U asks for NFC, and a soft hyphen would hide a word from the model. */
function spellingOf(text: string, language: Language | undefined): Spelling {
  const form = text.replaceAll("\u00ad", "").normalize();
  const parts = splitContraction(form, language);
  return { form, parts: parts.length > 1 ? parts : undefined };
}

function addToken(sentence: Sentence, token: Token, { form, parts }: Spelling, misc: string): void {
  if (!parts) {
    sentence.addWord({ form, misc }).range = [token.start, token.end];
    return;
  }
  const first = sentence.words.length + 1;
  const last = first + parts.length - 1;
  sentence.multiwordTokens.push({ first, last, line: `${first}-${last}\t${form}${"\t_".repeat(7)}\t${misc}` });
  const ranges = wordRanges(token.text, token.start, parts);
  for (const [index, word] of parts.entries()) sentence.addWord({ form: word }).range = ranges[index];
}
