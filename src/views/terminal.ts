import { type Chain, Reading } from "../answer/chains.js";
import { markUp } from "../answer/nesting.js";
import type { Document } from "../core/document.js";
import { printable } from "../core/printable.js";
import type { Surface } from "../text/surface.js";

export interface TerminalOptions {
  view: "both" | "text" | "chains";
  singletons: boolean;
  color: boolean;
}

/** Of the 256 colours, those that are far apart and can be read on black and on white. */
const PALETTE = [33, 166, 35, 170, 136, 37, 197, 99, 70, 131, 67, 208];
/** A chain's line shows so many different wordings. */
const WORDINGS = 8;

/** The text with its mentions in numbered brackets, and a line for each chain. */
export function formatForTerminal(document: Document, { view, singletons, color }: TerminalOptions): string {
  const { surface, chains: all } = new Reading(document, "plain");
  const chains = all.filter(({ mentions }) => singletons || mentions.length > 1);
  const style = (code: string, text: string) => (color ? `\x1b[${code}m${text}\x1b[0m` : text);
  const paint = (index: number, text: string) => style(`38;5;${PALETTE[index % PALETTE.length]}`, text);

  const sections = [];
  if (document.id) sections.push(style("1", `# ${oneLine(document.id)}`));
  if (view !== "chains") sections.push(bracket(surface, chains, paint).trim());
  if (view !== "text") {
    const labels = chains.map(({ label }) => oneLine(label) || "∅");
    const width = labels.reduce((most, { length }) => Math.max(most, Math.min(length, 28)), 0);
    const lines = chains.map((chain, index) => {
      const number = String(index + 1).padStart(String(chains.length).length);
      return `${paint(index, `${number} ${labels[index].padEnd(width)}`)}  ${wordings(chain, surface)}`;
    });
    sections.push(lines.join("\n") || style("2", "(no chains)"));
  }
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function bracket(surface: Surface, chains: Chain[], paint: (index: number, text: string) => string): string {
  const spans = chains.flatMap(({ mentions }, value) =>
    mentions.flatMap((mention) => surface.partsOf(mention).map((range) => ({ range, value }))),
  );
  const subscript = (number: number) => String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  return markUp(
    surface.text,
    [0, surface.text.length],
    spans.map(({ range, value }) => ({ range, value: { index: value, isEmpty: range[0] === range[1] } })),
    {
      text: (text, inside) =>
        inside.length ? paint(inside[inside.length - 1].index, printable(text)) : printable(text),
      open: ({ index, isEmpty }, real) => (real ? paint(index, isEmpty ? "[∅" : "[") : ""),
      close: ({ index }, real) => (real ? paint(index, `]${subscript(index + 1)}`) : ""),
    },
  );
}

/** "Marta Quill, she ×3, her" */
function wordings({ mentions }: Chain, surface: Surface): string {
  const seen = new Map<string, { text: string; count: number }>();
  for (const mention of mentions) {
    const parts = surface.partsOf(mention).map((range) => surface.slice(range) || "∅");
    const text = oneLine(parts.join(" … ")).replace(/^(.{40}).{2,}$/u, "$1…");
    const wording = seen.get(text.toLowerCase()) ?? { text, count: 0 };
    seen.set(text.toLowerCase(), { text: text === text.toLowerCase() ? text : wording.text, count: wording.count + 1 });
  }
  const shown = [...seen.values()]
    .slice(0, WORDINGS)
    .map(({ text, count }) => (count > 1 ? `${text} ×${count}` : text));
  return shown.concat(seen.size > WORDINGS ? `${seen.size - WORDINGS} more` : []).join(" · ");
}

function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " "));
}
