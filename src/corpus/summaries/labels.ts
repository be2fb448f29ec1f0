import { getAttribute } from "../../core/attributes.js";
import { UsageError } from "../../core/errors.js";
import { escapeHtml } from "../../core/escape-html.js";
import type { Node } from "../../core/node.js";
import { printable } from "../../core/printable.js";
import { compilePattern } from "./pattern.js";
import type { Label } from "./tree.js";

export interface LabelOptions {
  attributes: string[];
  print_undef_as: string;
  mark: string;
  color: boolean;
  html: boolean;
  layout: string;
}

const ATTRIBUTE = /^(?:ord|form|lemma|upos|xpos|head|deprel|deps|(feats|misc)(?:\[(.+)\])?)$/;

const COLORS: Record<string, { ansi: number; css: string }> = {
  ord: { ansi: 32, css: "green" },
  form: { ansi: 33, css: "maroon" },
  lemma: { ansi: 36, css: "teal" },
  upos: { ansi: 31, css: "red" },
  deprel: { ansi: 34, css: "blue" },
  "misc[Entity]": { ansi: 35, css: "purple" },
};

/** In characters. What is printed again for each mention must not grow with their number. */
const LONGEST = 2000;

export function shortened(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** Makes the function that gives a node's labels, under a MISC that may hold marks beyond the node's own. */
export function labeller(options: LabelOptions): (node: Node, misc: string) => Label[] {
  const { attributes, color, html } = options;
  const marks = options.mark ? compilePattern("mark", `${options.mark}=`) : undefined;
  const readers = attributes.map((name) => {
    const [match, column = name, key] = ATTRIBUTE.exec(name) ?? [];
    if (!match) throw new UsageError(`attributes= names "${name}". Use ord, a column such as form, or misc[Name].`);
    return (node: Node, misc: string) => {
      const value = column === "misc" ? misc : node[column === "ord" ? "id" : (column as "form")];
      if (key) return getAttribute(value, key) ?? "";
      return value === "_" && /^(upos|xpos|deprel)$/.test(column) ? options.print_undef_as : value;
    };
  });
  return (node, misc) => {
    const isMarked = marks?.test(misc);
    return readers.map((read, at) => {
      const stars = (end: number) =>
        isMarked && !color && !html && (at === end || options.layout === "align") ? "**" : "";
      const value = `${stars(0)}${printable(shortened(read(node, misc)))}${stars(readers.length - 1)}`;
      const tint = color ? COLORS[attributes[at]] : undefined;
      let text = value;
      if (html) {
        text = tint ? `<span style="color: ${tint.css}">${escapeHtml(value)}</span>` : escapeHtml(value);
        if (isMarked) text = `<mark>${text}</mark>`;
      } else if (color) text = `${isMarked ? "\x1b[1m\x1b[7m" : ""}${tint ? `\x1b[${tint.ansi}m` : ""}${value}\x1b[0m`;
      return { text, width: [...value].length };
    });
  };
}
