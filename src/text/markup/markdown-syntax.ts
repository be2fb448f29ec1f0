/** The Markdown that we read: CommonMark, GitHub's extensions, and what sites and notebooks add. */
import { GFM, type Line, type MarkdownConfig, parser } from "@lezer/markdown";

/** A footnote's label, or the first line of one of MkDocs's admonitions or tabs. */
const NOTE = /^(?:\[\^[^\]\s]+\]:|(?:!!!|\?\?\?\+?) +[\w-]+.*|=== +".*)/;

const openingOf = (line: Line) => (line.indent - line.baseIndent < 4 ? NOTE.exec(line.text.slice(line.pos)) : null);

/** What is indented under a note is its prose, and not code. */
const Notes: MarkdownConfig = {
  defineNodes: [
    {
      name: "Note",
      block: true,
      composite(_context, line) {
        if (line.next === -1) return true;
        if (line.indent < line.baseIndent + 4) return false;
        line.moveBaseColumn(line.baseIndent + 4);
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: "Note",
      before: "LinkReference",
      parse(context, line) {
        const opening = openingOf(line);
        if (!opening) return false;
        context.startComposite("Note", line.pos);
        line.moveBase(line.skipSpace(line.pos + opening[0].length));
        return null;
      },
      endLeaf: (_context, line) => openingOf(line) !== null,
    },
  ],
};

/** Pandoc's rule, by which "$5 and $6" is no formula. */
const FORMULA = /^(?:\$\$[^$]{1,2000}\$\$|\$(?![\s$])[^$\n]{1,300}(?<![\s\\])\$(?!\d))/;

const Formulas: MarkdownConfig = {
  defineNodes: ["Formula"],
  parseInline: [
    {
      name: "Formula",
      parse(context, next, at) {
        if (next !== "$".charCodeAt(0) || context.slice(at + 1, at + 2) === "{") return -1;
        const [formula] = FORMULA.exec(context.slice(at, Math.min(at + 2004, context.end))) ?? [];
        return formula ? context.addElement(context.elt("Formula", at, at + formula.length)) : -1;
      },
    },
  ],
};

/** Brackets around bare words or numbers, such as "[1]", "[^2]" or "[Lee 2020, 3-5]", with no address after them. */
const CITATION = /^\[\^?[\p{L}\p{N}][\p{L}\p{N} ,;–-]*\](?![([])/u;

/** Gives the node that Lezer would, which for each link goes through all that stands before it in the paragraph. */
const Citations: MarkdownConfig = {
  parseInline: [
    {
      name: "Citation",
      before: "Link",
      parse(context, next, at) {
        if (next !== "[".charCodeAt(0)) return -1;
        const [citation] = CITATION.exec(context.slice(at, Math.min(at + 100, context.end))) ?? [];
        if (!citation || citation.length === 100) return -1;
        const end = at + citation.length;
        const marks = [at, end - 1].map((from) => context.elt("LinkMark", from, from + 1));
        return context.addElement(context.elt("Link", at, end, marks));
      },
    },
  ],
};

export const markdown = parser.configure([GFM, Notes, Formulas, Citations]);
