/**
 * Reads SRT and WebVTT. The text between the time stamps is HTML's kin, and is read as such. Parsers of subtitles
 * give no offsets, without which the file could not be written back, and they drop cues that last no time.
 */
import { decodeHTML } from "entities/decode";
import type { Turn } from "../../core/document.js";
import type { Extent } from "../../core/structure.js";
import { secondsOf } from "../sources/turns.js";
import { speakersOf } from "./cue-speakers.js";
import { HtmlReader } from "./html.js";
import { type Parsed, PlainText } from "./plain-text.js";

const STAMP = String.raw`\d+(?::\d\d?){1,2}(?:[.,]\d+)?`;
const TIMING = new RegExp(String.raw`^\s*(${STAMP})\s*-{1,2}>\s*(${STAMP})`);
/** What may open a line: a voice, the dash or the arrows of a new speaker, and a speaker's name. */
const OPENING =
  /^\s*(?:\{\\[^}]*\})?(?:<v[^\s<>]*\s+(?<voice>[^<>]+)>)?(?:<[ibuc][^<>]*>|<font[^<>]*>)*(?<change>(?:[-–—]|>>|&gt;&gt;)(?![-\d])\s*)?(?<named>(?:\[(?<bracketed>[^\]:]{1,40})\]|(?<label>(?:[^:<>(]|\([^()<>]{0,60}\)){1,100})):\s+)?/du;
/** The times of single words, and the styles of SubStation Alpha. */
const UNSHOWN = /<\d[\d:.]+>|\{\\[^}]*\}|$/g;
const SOUND = /\[[^[\]\n]{1,80}\]|\([\p{Lu} ,]{2,80}\)|♪+/gu;
/** In seconds, the silence that ends a paragraph after a sentence, and that which ends one anywhere. */
const PAUSE = { afterSentence: 2, anywhere: 8 };

interface Cue {
  from: number;
  to: number;
  lines: Extent[];
}

export function parseSubtitles(source: string, format: "srt" | "vtt"): Parsed | undefined {
  const cues = withoutRepeats(cuesOf(source), source);
  if (cues.length === 0 && source.trim() && !/^\s*WEBVTT/.test(source)) return undefined;
  const openingOf = ({ start, end }: Extent) => OPENING.exec(source.slice(start, end)) as RegExpExecArray;
  const { areAllNamed, speakerOf } = speakersOf(
    cues.map(({ lines }) => lines.map((line) => labelsIn(openingOf(line)))),
  );

  const text = new PlainText(source);
  const turns: Turn[] = [];
  let [speaker, ending, silentFrom]: [string | undefined, string, number] = [undefined, "", 0];
  for (const { from, to, lines } of cues) {
    const html = new HtmlReader(text);
    for (const line of lines) {
      const opening = openingOf(line);
      const change = opening.groups?.change;
      const { voice, label: shown } = labelsIn(opening);
      const label = speakerOf({ label: shown });
      const named = speakerOf({ voice }) ?? label;
      const isFinished = /\p{STerm}\P{L}*$/u.test(ending);
      const isFirst = line === lines[0];
      const keepsSpeaker = !change && (areAllNamed || !isFirst || !isFinished);
      const next: string | undefined = named ?? (keepsSpeaker ? speaker : undefined);
      const pause = isFirst && from - silentFrom >= (isFinished ? PAUSE.afterSentence : PAUSE.anywhere);
      const isNew = turns.length === 0 || next !== speaker || (change && !named) || pause;
      text.space(isNew ? "\n\n" : " ");
      if (isNew) turns.push({ start: text.length, end: text.length, speaker: next });
      speaker = next;

      const { change: dash, named: written } = opening.indices?.groups ?? {};
      readLine(html, source, { start: line.start + ((label ? written : dash)?.[1] ?? 0), end: line.end });
      turns[turns.length - 1].end = text.length;
      const words = source.slice(line.start, line.end);
      ending = words.replace(/<[^<>]*>/g, "").slice(-9);
      for (const { 0: sound, index } of words.matchAll(SOUND))
        text.structure.skipped.push({ start: line.start + index, end: line.start + index + sound.length });
    }
    const [start, end] = [lines[0].start, lines[lines.length - 1].end];
    html.end(end);
    text.structure.cues.push({ start, end, from, to });
    silentFrom = to;
  }
  return { ...text.finish(format), turns: turns.filter(({ start, end }) => start < end) };
}

function labelsIn({ groups = {} }: RegExpExecArray) {
  const [voice, label] = [groups.voice, groups.label ?? groups.bracketed].map((one) => one && decodeHTML(one).trim());
  return { voice, label };
}

function readLine(html: HtmlReader, source: string, { start, end }: Extent): void {
  let at = start;
  for (const { 0: unshown, index } of source.slice(start, end).matchAll(UNSHOWN)) {
    if (at < start + index) html.read(at, start + index);
    at = start + index + unshown.length;
  }
}

/** Those that have words. A blank line within a cue, which editors let people type, does not end it. */
function cuesOf(source: string): Cue[] {
  const cues: Cue[] = [];
  let open: Cue | undefined;
  const lines = Array.from(source.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g), ({ 1: words, index }) => ({ words, index }));
  for (const [number, { words, index }] of lines.entries()) {
    const timing = TIMING.exec(words);
    const startsBlock = !lines[number - 1]?.words.trim();
    const isName = (startsBlock || /^\s*\d+\s*$/.test(words)) && TIMING.test(lines[number + 1]?.words ?? "");
    if (timing) {
      open = { from: secondsOf(timing[1]) as number, to: secondsOf(timing[2]) as number, lines: [] };
      cues.push(open);
    } else if (isName || (startsBlock && /^(?:NOTE|STYLE|REGION)\b/.test(words))) open = undefined;
    else if (words.trim()) open?.lines.push({ start: index, end: index + words.trimEnd().length });
  }
  return cues.filter(({ lines }) => lines.length > 0);
}

/** Captions that roll, as YouTube's automatic ones do, show each line again while the next one is spoken. */
function withoutRepeats(cues: Cue[], source: string): Cue[] {
  if (!/<\d[\d:.]+><c>/.test(source)) return cues;
  let last = "";
  const isNew = ({ start, end }: Extent) => {
    const [before, written] = [last, source.slice(start, end)];
    last = written.replace(/<[^<>]*>/g, "").trim();
    return last !== before || written.includes("<c>");
  };
  return cues.map((cue) => ({ ...cue, lines: cue.lines.filter(isNew) })).filter(({ lines }) => lines.length > 0);
}
