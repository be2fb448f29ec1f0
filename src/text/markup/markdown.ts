import { decodeHTMLStrict } from "entities/decode";
import { wordSet } from "../../lang/words.js";
import { frontMatterLength } from "./front-matter.js";
import { HtmlReader } from "./html.js";
import { markdown } from "./markdown-syntax.js";
import { TooDeep } from "./nesting.js";
import { type Parsed, PlainText } from "./plain-text.js";

// The names below are those of Lezer's nodes. What lies in such a block, and in none of the nodes within it, is text.
const TEXT_BLOCK = /^(?:Paragraph|Task|TableCell|HTMLBlock|(?:ATX|Setext)Heading\d)$/;
const SPANS = wordSet("Emphasis StrongEmphasis Link");
/** They are not text, but stand in a line as words do. */
const OMITTED = wordSet("URL Image Autolink");

const DEFINITION = /^[ \t>*+-]{0,40}\[([^[\]]{1,999})\]:/gm;
/** MDX's imports and exports, and the fences of Docusaurus's and Pandoc's boxes. */
const DIRECTIVE = /^(?:import\s[^\n]*(?:from\s*)?["'][^\s"']+["'];?$|export (?:const|default|function) |:::+[^\n]*$)/;

/** Of quotations and lists. The parser's time grows with the square. */
const MAX_DEPTH = 200;
const TOO_DEEP = new RegExp(String.raw`^(?:[ \t]{0,4}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){${MAX_DEPTH + 1}}`, "m");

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

const labelOf = (words: string) => words.trim().replace(/\s+/g, " ").toLowerCase();

/** A heading's anchor, or a link to it, without what the sites' ways of making anchors differ in. */
const anchorOf = (words: string) => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Reads CommonMark, with GitHub's tables, task lists and footnotes, and with front matter. */
export async function parseMarkdown(source: string): Promise<Parsed> {
  const [normalized, inSource] = normalize(source);
  const matter = await frontMatterLength(normalized);
  // Lezer sees no table if spaces follow the line under its header.
  const body = "\n".repeat(matter) + normalized.slice(matter).replace(/(?<=-:? ?)\|([ \t]+)$/gm, "$1|");
  const tooDeep = TOO_DEEP.exec(body);
  if (tooDeep) throw new TooDeep(MAX_DEPTH, inSource(tooDeep.index));
  const defined = new Set(Array.from(body.matchAll(DEFINITION), ([, label]) => labelOf(label)));
  const linked = new Set(Array.from(body.matchAll(/(?:\]\(|\]: *|href=")#([^\s)"]+)/g), ([, id]) => anchorOf(id)));
  const text = new PlainText(source);
  const { verbatim, skipped, blocks } = text.structure;
  const extentOf = ({ from, to }: { from: number; to: number }) => ({ start: inSource(from), end: inSource(to) });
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
    else (html?.elements ?? text).copy(inSource(at), inSource(end), "lines");
    at = end;
  }

  /** What a link finds its address by, unless it has one: the brackets after its words, or else those words. */
  function referenceOf(link: Node): { from: number; to: number } | undefined {
    if (body[link.to - 1] === ")") return undefined;
    const label = link.getChild("LinkLabel");
    return label && label.to - label.from > 2 ? label : { from: link.from, to: label?.from ?? link.to };
  }

  /** Lezer takes any brackets for a link's, as in "[sic]". */
  function isLink(link: Node): boolean {
    const reference = referenceOf(link);
    return !reference || defined.has(labelOf(body.slice(reference.from + 1, reference.to - 1)));
  }

  /** Whether to read on inside the node. */
  function enterInline(node: Node): boolean {
    const { name, from, to, parent } = node;
    const inLink = parent?.name === "Link";
    if (inLink && (name === "LinkMark" || name === "LinkLabel") && !isLink(parent)) return false;
    if (to <= at) return false;
    readUpTo(from);
    // A footnote's mark, or the kind of one of GitHub's alerts.
    const isMark = name === "Link" && /^\[[\^!][^\]\s]+\]/.test(body.slice(from, to)) && body[to - 1] === "]";
    const reference = name === "Link" && referenceOf(node);
    // Its definition may stand in another file, which a site joins to this one.
    if (reference && (isLink(node) || node.getChild("LinkLabel"))) verbatim.push(extentOf(reference));
    if (SPANS.has(name) && !isMark) return true;
    // The bracket after a link's words takes the address with it.
    at = inLink && name === "LinkMark" && body[from] === "]" ? parent.to : to;
    if (name === "HTMLTag") readHtml(from, to);
    else if (!html?.elements.isHidden) addLeaf(node);
    return false;
  }

  function addLeaf(node: Node): void {
    const { name, firstChild, lastChild } = node;
    const { start, end } = extentOf(node);
    if (name === "Escape") text.decode(source[start + 1], start, end);
    else if (name === "Entity") text.decode(decodeHTMLStrict(source.slice(start, end)), start, end);
    else if (name === "HardBreak") text.space("\n", start, end);
    else if (name === "QuoteMark" && block !== "HTMLBlock") text.space(" ", start, end);
    else if (OMITTED.has(name)) text.space(" ");
    else if (name === "InlineCode" || name === "Formula") {
      text.copy(inSource(firstChild?.to ?? node.from), inSource(lastChild?.from ?? node.to));
      text.addCode({ start, end }, source.startsWith("$$", start) && !firstChild ? "block" : "inline");
    }
  }

  /** Whether to read on inside the node. */
  function enterBlock(node: Node): boolean {
    const { name, from, to } = node;
    if (name === "FencedCode" || name === "CodeBlock") {
      for (const line of node.getChildren("CodeText")) text.copyExactly(inSource(line.from), inSource(line.to));
      text.addCode(extentOf(node), "block");
      text.space("\n\n");
      return false;
    }
    if (name === "TableHeader" || name === "TableRow") {
      text.startRow(name === "TableHeader");
      blocks.push({ ...extentOf(node), kind: "row" });
    } else if (name === "TableDelimiter" && to === from + 1 && node.prevSibling && node.nextSibling) text.nextCell();
    else if (TEXT_BLOCK.test(name)) {
      [block, at] = [name, from];
      const [directive] = name === "Paragraph" ? (DIRECTIVE.exec(body.slice(from, to).split("\n", 1)[0]) ?? []) : [];
      if (directive) skipped.push(extentOf({ from, to: directive.startsWith(":") ? from + directive.length : to }));
      if (!name.includes("Heading")) return true;
      text.addHeading(extentOf(node), Number(name.at(-1)));
      // A link within the page finds a heading by its words.
      if (linked.has(anchorOf(body.slice(from, to)))) verbatim.push(extentOf(node));
    }
    return true;
  }

  markdown.parse(body).iterate({
    enter: ({ node }) => (block ? enterInline(node) : enterBlock(node)),
    leave({ name, to }) {
      if (name === "Table") text.endTable();
      if (name !== block) return;
      readUpTo(to);
      html?.end(inSource(to));
      text.space("\n\n");
      [block, html] = [undefined, undefined];
    },
  });
  return text.finish("markdown");
}
