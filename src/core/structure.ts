/** A part of a text, in UTF-16 code units. */
export interface Extent {
  start: number;
  end: number;
}

/** Its extent is that of the heading itself. Its section lasts until the next heading of its level or a higher one. */
export interface Heading extends Extent {
  /** 1 is the highest. */
  level: number;
  title: string;
}

/** Its extent is the whole chapter, with its heading. */
export interface Chapter extends Extent {
  title?: string;
}

export interface Page extends Extent {
  /** Its place in the file, from 1. */
  number: number;
}

/** Words with the time at which they are spoken, in seconds. A transcript may not say when its last turn ends. */
export interface Cue extends Extent {
  from: number;
  to?: number;
}

/** What makes no sense in pieces. */
export interface WholeBlock extends Extent {
  kind: "code" | "row";
}

/**
 * The parts of a document, with offsets into its `text`. Each list is in order, and none of its parts overlap.
 * It is plain data, so that it can be sent to another process.
 */
export interface Structure {
  headings: Heading[];
  chapters: Chapter[];
  pages: Page[];
  cues: Cue[];
  blocks: WholeBlock[];
  /** What is not the page's own content: menus, footers and hidden elements. */
  boilerplate: Extent[];
  /** What stands beside the thread of the text: captions and side notes. */
  asides: Extent[];
  /** What stops working if a word in it is replaced: code, template tags, and a link's words if they are its label. */
  verbatim: Extent[];
  /** What a reader sees, but is no prose and gets no words: blocks of code, template tags and footnote marks. */
  skipped: Extent[];
  /** Inline code, with its backticks or tags. Each is one word. */
  code: Extent[];
}

export function emptyStructure(): Structure {
  return {
    headings: [],
    chapters: [],
    pages: [],
    cues: [],
    blocks: [],
    boilerplate: [],
    asides: [],
    verbatim: [],
    skipped: [],
    code: [],
  };
}

/** The parts of an ordered list that share a character with a range, or that hold it if it is empty. */
export function overlapping<T extends Extent>(parts: readonly T[], [start, end]: readonly [number, number]): T[] {
  let [first, high] = [0, parts.length];
  while (first < high) {
    const middle = (first + high) >> 1;
    if (parts[middle].end > start) high = middle;
    else first = middle + 1;
  }
  let last = first;
  while (parts[last]?.start < Math.max(end, start + 1)) last++;
  return parts.slice(first, last);
}

/** Parts in order. One that starts inside another becomes part of it. */
export function merged<T extends Extent>(parts: readonly T[]): T[] {
  const result: T[] = [];
  for (const part of parts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (last && part.start < last.end) last.end = Math.max(last.end, part.end);
    else if (part.start < part.end) result.push({ ...part });
  }
  return result;
}

/** A structure whose parts were gathered in any order, with its lists as `Structure` promises them. */
export function ordered(structure: Structure): Structure {
  return mapParts(structure, merged);
}

export function mapParts(structure: Structure, change: <T extends Extent>(parts: T[]) => T[]): Structure {
  return Object.fromEntries(Object.entries(structure).map(([name, parts]) => [name, change(parts)])) as never;
}
