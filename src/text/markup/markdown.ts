import { GFM, parser } from "@lezer/markdown";
import { decodeHTMLStrict } from "entities/decode";
import type { Markup } from "../../core/document.js";
import { wordSet } from "../../lang/words.js";
import { HtmlReader } from "./html.js";
import { PlainText } from "./plain-text.js";

// The names below are those of Lezer's nodes. What lies in such a block, and in none of the nodes within it, is text.
const TEXT_BLOCK = /^(?:Paragraph|Task|TableCell|HTMLBlock|(?:ATX|Setext)Heading\d)$/;
const SPANS = wordSet("Emphasis StrongEmphasis Strikethrough Link");
/** They are not text, but stand in a line as words do. */
const OMITTED = wordSet("InlineCode Image Autolink");

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?!\n)[\s\S]*?\n\1[ \t]*(?:\n|$)/;
const DEFINITION = /^ {0,3}\[([^\]\n]{1,999})\]:/gm;

const markdown = parser.configure(GFM);
type Node = ReturnType<typeof markdown.parse>["topNode"];

/** Lezer takes neither a byte order mark nor CRLF. Gives the text without them, and the way back for an offset. */
function normalize(source: string): [string, (offset: number) => number] {
  const dropped = /^\ufeff|\r(?=\n)/g;
  // For each, the first offset that it moves.
  const places = Array.from(source.matchAll(dropped), ({ 0: sign, index }, i) => index - i + Number(sign === "\r"));
  let passed = 0;
  const inSource = (offset: number) => {
    while (places[passed] <= offset) passed++;
    while (places[passed - 1] > offset) passed--;
    return offset + passed;
  };
  return [source.replace(dropped, "").replaceAll("\r", "\n"), inSource];
}

/** Reads CommonMark, with GitHub's tables, task lists and footnotes, and with front matter. */
export function parseMarkdown(source: string): Markup {
  const [normalized, inSource] = normalize(source);
  const body = normalized
    .replace(FRONT_MATTER, (matter) => `${" ".repeat(matter.length - 1)}\n`)
    // Lezer sees no table if spaces follow the line under its header.
    .replace(/(?<=-:? ?)\|([ \t]+)$/gm, "$1|");
  const defined = new Set(Array.from(body.matchAll(DEFINITION), ([, label]) => label.toLowerCase()));
  const text = new PlainText(source);
  /** The block that is being read, and how far. */
  let block: string | undefined;
  let at = 0;
  /** It lasts for a block, so that a tag which prose only mentions hides no more than that. */
  let html: HtmlReader | undefined;

  function readHtml(from: number, to: number): void {
    html ??= new HtmlReader(text);
    html.read(inSource(from), inSource(to));
  }

  function readUpTo(end: number): void {
    if (end <= at) return;
    if (block === "HTMLBlock") readHtml(at, end);
    else if (!html?.isHidden) text.copy(inSource(at), inSource(end), "lines");
    at = end;
  }

  /** Lezer takes any brackets for a link's, as in "[sic]". */
  function isLink(link: Node): boolean {
    if (body[link.to - 1] === ")") return true;
    const label = link.getChild("LinkLabel");
    const { from, to } = label && label.to - label.from > 2 ? label : { from: link.from, to: label?.from ?? link.to };
    return defined.has(body.slice(from + 1, to - 1).toLowerCase());
  }

  /** Whether to read on inside the node. */
  function enterInline(node: Node): boolean {
    const { name, from, to, parent } = node;
    const inLink = parent?.name === "Link";
    if (inLink && (name === "LinkMark" || name === "LinkLabel") && !isLink(parent)) return false;
    if (to <= at) return false;
    readUpTo(from);
    const isFootnote = name === "Link" && /^\[\^[^\]\s]+\]/.test(body.slice(from, to)) && body[to - 1] === "]";
    if (SPANS.has(name) && !isFootnote) return true;
    // The bracket after a link's words takes the address with it.
    at = inLink && name === "LinkMark" && body[from] === "]" ? parent.to : to;
    if (isFootnote && body[to] === ":" && (from === 0 || body[from - 1] === "\n")) {
      text.space("\n\n");
      at++;
    } else if (name === "HTMLTag") readHtml(from, to);
    else if (!html?.isHidden) addLeaf(name, inSource(from), inSource(to));
    return false;
  }

  function addLeaf(name: string, start: number, end: number): void {
    if (name === "Escape") text.decode(source[start + 1], start, end);
    else if (name === "Entity") text.decode(decodeHTMLStrict(source.slice(start, end)), start, end);
    else if (name === "HardBreak") text.space("\n", start, end);
    else if (name === "QuoteMark" && block !== "HTMLBlock") text.space(" ", start, end);
    else if (name === "URL" || OMITTED.has(name)) text.space(" ");
  }

  markdown.parse(body).iterate({
    enter({ name, from, node }) {
      if (block) return enterInline(node);
      if (TEXT_BLOCK.test(name)) [block, at] = [name, from];
      return true;
    },
    leave({ name, to }) {
      if (name !== block) return;
      readUpTo(to);
      html?.end();
      text.space("\n\n");
      [block, html] = [undefined, undefined];
    },
  });
  return text.finish("markdown");
}
