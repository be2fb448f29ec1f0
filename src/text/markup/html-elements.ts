import { decodeHTML } from "entities/decode";
import { wordSet } from "../../lang/words.js";
import { type Attributes, isUnseen, type Setting, suspicionOf } from "./boilerplate.js";
import { MAX_DEPTH, TooDeep } from "./nesting.js";
import type { PlainText } from "./plain-text.js";
import { scriptOf, scriptOfStyle, shift } from "./scripts.js";

/** What they hold is not shown as text. */
const HIDDEN = wordSet(`script style template noscript textarea svg iframe object canvas audio video rt rp noembed
  noframes annotation annotation-xml`);
const CODE_BLOCKS = wordSet("pre xmp listing");
const INLINE_CODE = wordSet("code kbd samp tt var");
/** Where one of these is not seen, its sentence goes on around it. */
const PHRASES = wordSet("span a i b em strong small sup sub font abbr");
const STRUCK = wordSet("del s strike");
const CONTENT = wordSet("main article section blockquote figure");

const isNote = ({ role, "epub:type": type }: Attributes) => /\b(?:foot|end|rear)note\b/.test(`${role} ${type}`);

/** Their starts and ends are those of paragraphs. Any other element runs on in the line, as in a browser. */
const BLOCKS = wordSet(`address article aside blockquote body button caption center dd details dialog div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html label legend li main menu nav ol
  option p pre section select summary table tbody td textarea tfoot th thead title tr ul`);

/** What MathML sets between the parts of these. */
const OPERATORS = new Map([
  ["msup", " ^"],
  ["msub", " _"],
  ["msubsup", " _^"],
  ["mfrac", " /"],
]);

/** In characters. A table with longer cells only lays out a page. */
const LONGEST_MEAN_CELL = 1000;

/** In characters. So much text outside links is prose even without a full stop. */
const SHORTEST_PROSE = 30;

type Context = "hidden" | "codeBlock" | "code" | "content" | "link" | "script" | "sup" | "sub";

interface Element {
  name: string;
  /** How many elements it holds so far. Of a table of data, its rows count, and of a row, its cells. */
  children: number;
  /** The table of data that it is, or lies in. */
  table?: Element;
  /** What to do at its end, given the place after it. */
  endings: ((end: number) => void)[];
}

/** The elements of HTML that are open, and what each does to the text and the structure that a reader sees. */
export class OpenElements {
  /** Where each element that has an id starts. */
  readonly anchors = new Map<string, number>();
  readonly #open: Element[] = [];
  /** How many elements of each kind are open. */
  readonly #within: Record<Context, number> = {
    hidden: 0,
    codeBlock: 0,
    code: 0,
    content: 0,
    link: 0,
    script: 0,
    sup: 0,
    sub: 0,
  };
  /** How many characters of links there have been, ends of sentences outside them, and signs of the page's main part. */
  readonly #seen = { linked: 0, stops: 0, main: 0 };
  #hasHeading?: boolean;
  readonly #text: PlainText;

  constructor(
    text: PlainText,
    private readonly scriptClasses = new Map<string, "sup" | "sub">(),
    private readonly setting: Setting = "page",
  ) {
    this.#text = text;
  }

  get isHidden(): boolean {
    return this.#within.hidden > 0;
  }

  /** The name of the innermost. */
  get current(): string | undefined {
    return this.#open.at(-1)?.name;
  }

  /** Adds text that stands between the tags, as the open elements would have it. */
  copy(start: number, end: number, keep?: "lines"): void {
    if (this.isHidden) return;
    const [text, { codeBlock, link, sup, sub }] = [this.#text, this.#within];
    if (link) this.#seen.linked += text.source.slice(start, end).trim().length;
    else if (/\p{STerm}(?![a-z\d])/u.test(text.source.slice(start, end))) this.#seen.stops++;
    if (codeBlock) text.copyExactly(start, end);
    else if (sup || sub) text.decode(shift(sup ? "sup" : "sub", text.source.slice(start, end)), start, end);
    else text.copy(start, end, keep);
  }

  /** Adds what a character reference stands for. */
  decode(data: string, start: number, end: number): void {
    const { hidden, sup, sub } = this.#within;
    if (!hidden) this.#text.decode(sup || sub ? shift(sup ? "sup" : "sub", data) : data, start, end);
  }

  /** Closes the innermost, at the place after it. */
  leave(end: number): void {
    for (const ending of (this.#open.pop() as Element).endings) ending(end);
  }

  /** Opens an element whose tag runs from `start` to `inside`. */
  enter(name: string, attributes: Attributes, start: number, inside: number): void {
    const parent = this.#open.at(-1);
    const element: Element = { name, children: 0, table: name === "table" ? undefined : parent?.table, endings: [] };
    if (this.#open.push(element) > MAX_DEPTH) throw new TooDeep(MAX_DEPTH, start);
    if (attributes.id) this.anchors.set(attributes.id, start);
    if (this.isHidden) return;
    const text = this.#text;
    const isAid = /pagebreak|\bpagenum\b|backlink|footnote-back/.test(kindsOf(attributes));
    if (HIDDEN.has(name) || (PHRASES.has(name) && (isAid || isUnseen(attributes)))) {
      // A reading over a word's characters does not part them.
      if (HIDDEN.has(name) && !/^(?:rt|rp|annotation)/.test(name)) text.space(" ");
      this.#count(element, "hidden");
    } else if (this.#within.codeBlock) {
      if (name === "br" || name === "div") text.space("\n");
    } else {
      if (BLOCKS.has(name)) this.#setApart(element);
      else if (name === "br") text.space(element.table ? " " : "\n");
      else if (name === "img") text.space(" ");
      const operator = name.startsWith("m") && parent && OPERATORS.get(parent.name)?.[parent.children++]?.trim();
      if (operator) text.decode(operator, start, inside);
      this.#describe(element, attributes, start, inside);
      this.#suspect(element, attributes, start);
    }
    // What is struck out no longer holds, and plain text has no way to show that.
    if (STRUCK.has(name) || /\bline-through\b/i.test(attributes.style ?? "")) this.#count(element, "hidden");
  }

  /** Notes what an element means for the structure. Its content starts at `inside`. */
  #describe(element: Element, attributes: Attributes, start: number, inside: number): void {
    const { name, endings, table } = element;
    const text = this.#text;
    if (/^h[1-6]$/.test(name)) endings.push((end) => text.addHeading({ start, end }, Number(name[1])));
    else if (name === "figcaption" || name === "aside" || (BLOCKS.has(name) && isNote(attributes)))
      endings.push((end) => text.structure.asides.push({ start, end }));
    else if (name === "title") endings.push((end) => this.#addTitle(start, end));
    else if (CODE_BLOCKS.has(name)) {
      this.#count(element, "codeBlock");
      endings.push((end) => text.addCode({ start, end }, "block"));
    } else if ((INLINE_CODE.has(name) || name === "math") && !this.#within.code) {
      this.#count(element, "code");
      endings.push((end) => text.addCode({ start, end }, "inline"));
    } else if (name === "sup" || name === "sub") this.#startScript(element, name, start, inside);
    else if (name === "span") {
      const byClass = attributes.class?.split(" ").map((one) => this.scriptClasses.get(one));
      const script = scriptOfStyle(attributes.style ?? "") ?? byClass?.find(Boolean);
      if (script) this.#startScript(element, script, start, inside);
    } else if (name === "a") {
      if (attributes.href !== undefined) this.#count(element, "link");
      if (/noteref|footnote-ref/.test(kindsOf(attributes))) this.#startScript(element, "sup", start, inside);
    } else if (name === "table" && holdsData(text.source, inside, attributes)) {
      element.table = element;
      endings.push(() => text.endTable());
    } else if (table && name === "tr") {
      text.startRow(table.children++ === 0);
      endings.push((end) => text.structure.blocks.push({ start, end, kind: "row" }));
    } else if (table && (name === "td" || name === "th")) {
      const row = this.#open[this.#open.length - 2];
      if (row.children++ > 0) text.nextCell();
    }
  }

  #startScript(element: Element, name: "sup" | "sub", start: number, inside: number): void {
    if (this.#within.script) return;
    this.#count(element, "script");
    const text = this.#text;
    const [written] = text.source.slice(inside, inside + 1000).split(new RegExp(`</${element.name}`, "i"), 1);
    const content = decodeHTML(written.replace(/<[^<>]*>/g, "")).trim();
    const isLink = this.#within.link > 0 || /<a\s/i.test(written);
    const { before, after, isShifted, isMark } = scriptOf(name, content, text.ending, isLink);
    // Each sign is a word of its own, and needs a place of its own in the tag.
    if (before) text.decode(before[0], start, before[1] ? start + 1 : inside);
    if (before[1]) text.decode(before[1], start + 1, inside);
    if (isShifted) this.#count(element, name);
    element.endings.push((end) => {
      const closing = text.source.lastIndexOf("<", end - 1);
      if (after && text.source.slice(closing, end) === `</${element.name}>`) text.decode(after, closing, end);
      if (isMark && content.length < 40) text.structure.skipped.push({ start, end });
    });
  }

  /** The window's title heads a page that has no heading of its own. */
  #addTitle(start: number, end: number): void {
    const text = this.#text;
    this.#hasHeading ??= /<h[1-6][\s>]/i.test(text.source);
    if (this.#hasHeading) text.structure.boilerplate.push({ start, end });
    else text.addHeading({ start, end }, 1);
  }

  #suspect(element: Element, attributes: Attributes, start: number): void {
    const { name, endings } = element;
    const text = this.#text;
    const isMain = name === "main" || attributes.role === "main";
    const setting = this.#within.content > 0 && this.setting !== "book" ? "content" : this.setting;
    const suspicion = PHRASES.has(name) ? undefined : suspicionOf(name, attributes, setting);
    if (isMain || name === "h1") this.#seen.main++;
    if (isMain || CONTENT.has(name)) this.#count(element, "content");
    if (!suspicion || name === "img" || name === "input" || name === "br") return;
    this.#setApart(element);
    const [length, { linked, stops, main }] = [text.length, this.#seen];
    endings.push((end) => {
      const [all, inLinks] = [text.length - length, this.#seen.linked - linked];
      const isProse = this.#seen.stops > stops || all - inLinks >= SHORTEST_PROSE;
      const isMenu = inLinks > all / 2 || (suspicion === "scraps" && !isProse);
      // While a dialog is open, a page may call all its content hidden.
      if (this.#seen.main === main && (suspicion === "sure" || isMenu)) text.structure.boilerplate.push({ start, end });
    });
  }

  #setApart({ endings, table }: Element): void {
    const part = () => this.#text.space(table && this.#open.at(-1)?.name !== "table" ? " " : "\n\n");
    part();
    endings.push(part);
  }

  #count({ endings }: Element, kind: Context): void {
    this.#within[kind]++;
    endings.push(() => this.#within[kind]--);
  }
}

/** What books and sites call an element, such as a page's number or a link to a footnote. */
function kindsOf({ role = "", class: names = "", "epub:type": type = "" }: Attributes): string {
  return `${role} ${names} ${type}`;
}

/** Whether the table whose content starts here holds data, and does not merely lay out a page. */
function holdsData(source: string, inside: number, { role }: Attributes): boolean {
  const next = /<\/table|<table|<h[1-6]|$/gi;
  next.lastIndex = inside;
  const { 0: found, index } = next.exec(source) as RegExpExecArray;
  if (role === "presentation" || /^<\w/.test(found)) return false;
  const content = source.slice(inside, index);
  const cells = content.match(/<t[dh][\s>]/gi)?.length ?? 0;
  return cells > 1 && content.replace(/<[^<>]*>|\s/g, "").length < cells * LONGEST_MEAN_CELL;
}
