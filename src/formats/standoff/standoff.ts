/** Coreference that stands beside its text and points into it by offsets, as in JSON, brat and WebAnno. */
import type { Markup } from "../../core/document.js";
import type { Location } from "../../core/errors.js";
import type { Range } from "../../text/surface.js";
import type { ParseOptions } from "../parser.js";
import type { Names } from "./file-names.js";

/** A mention as a file gives it. */
export interface Mark {
  /** One, unless the mention has gaps. A zero has no width. */
  parts: Range[];
  head?: Range;
  /** Which of the empty nodes after its word a zero is, from 1. */
  emptyNode?: number;
  probability?: number;
  /** The mention's words, where the file repeats them. */
  quoted?: string;
  line?: number;
}

export interface MarkedEntity {
  id?: string;
  type?: string;
  /** Its name, if the id is one that it shares with entities of other documents. */
  sharedName?: string;
  marks: Mark[];
}

/** A document whose offsets count UTF-16 code units. What it does not say of the text's layout, Tokenize finds. */
export interface Standoff {
  id?: string;
  source: Location;
  text: string;
  format?: Markup["format"];
  entities: MarkedEntity[];
  tokens?: Range[];
  sentences?: { range: Range; speaker?: string }[];
  paragraphs?: Range[];
}

/** JavaScript and Java count UTF-16 code units, in which an emoji is two; Python counts code points. */
export type Unit = "utf-16" | "code-points";

/** See `standoffParameters`. */
export interface StandoffOptions extends ParseOptions {
  /** Shared by the files of one reader. */
  names: Names;
  language?: string;
  relations?: string[];
  layer?: string;
  offsets?: Unit;
}
