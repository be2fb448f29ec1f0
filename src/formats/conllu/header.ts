import type { Document } from "../../core/document.js";

export const STANDARD_HEADER = "eid-etype-head-other";

const OLD_NAMES = new Map([
  ["GRP", "eid"],
  ["entity", "etype"],
]);

/** A `global.Entity` declaration: the fields of an opening bracket. */
export class Header {
  /** With `eid` and `etype` in place of their older names. */
  readonly fields: readonly string[];

  constructor(readonly text: string) {
    this.fields = text.split("-").map((name) => OLD_NAMES.get(name) ?? name);
  }

  /** Whether ids restart in each document. */
  get isLocal(): boolean {
    return this.text.split("-").includes("GRP");
  }

  /** Whether the UD validator takes it. */
  get isStandard(): boolean {
    return /^eid-etype-head(-|$)/.test(this.text);
  }

  /** A header that also has these fields: the type and the head in their usual places, any other at the end. */
  including(needed: ReadonlySet<string>): Header {
    const names = this.text.split("-");
    const missing = (name: string) => needed.has(name) && !this.fields.includes(name);
    const place = Math.max(this.fields.indexOf("eid"), this.fields.indexOf("etype")) + 1;
    const usual = ["etype", "head"].filter(missing);
    const others = [...needed].filter((name) => missing(name) && !usual.includes(name));
    if (usual.length + others.length === 0) return this;
    return new Header([...names.slice(0, place), ...usual, ...names.slice(place), ...others].join("-"));
  }
}

/** The fields that a comment declares, if it is a `global.Entity` comment. */
export function declaredHeader(comment: string): string | undefined {
  return comment.includes("global.") ? /^#\s*global\.Entity\s*=(.*)/i.exec(comment)?.[1].trim() : undefined;
}

/** Matches `# newdoc`, and captures its id. */
export const NEWDOC = /^#\s*newdoc(?:\s*$|(?:\s+id)?\s*=(.*)|\s+(.*))/is;

/** Has the document written under another header. */
export function declareHeader(document: Document, text: string): void {
  document.header = text;
  for (const sentence of document.sentences) {
    sentence.comments = sentence.comments.map((comment) =>
      (declaredHeader(comment) ?? text) === text ? comment : `# global.Entity = ${text}`,
    );
  }
}
