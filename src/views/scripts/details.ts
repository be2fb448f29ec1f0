import { chainAt, tagsOf } from "./chains.js";
import { all, byId, closest, make, marker } from "./dom.js";
import { NARROW, reveal } from "./reveal.js";

const markAntecedent: Record<string, ReturnType<typeof marker>> = {
  gold: marker("gold-antecedent"),
  predicted: marker("predicted-antecedent"),
};

/** On an error page, says what became of a mention, and quotes its antecedents, however far off they are. */
export function showDetails(mention?: HTMLElement): void {
  for (const mark of Object.values(markAntecedent)) mark();
  CSS.highlights?.delete("gold-words");
  const article = closest(mention ?? null, "article");
  if (!mention?.dataset.n || !article) return void byId("details").replaceChildren();

  const back = Object.assign(make("button", "", "Back to the mention"), { id: "back", hidden: true });
  back.addEventListener("click", () => {
    back.hidden = true;
    reveal(mention);
  });
  const rows = (mention.dataset.links?.split(" ") ?? []).map((link) => {
    const [side, number] = link.split(":");
    const row = make("p", `antecedent ${side}`, make("b", "", `${side} antecedent`));
    const parts = all(`[data-n="${number}"]`, article);
    if (parts.length === 0) {
      row.append(make("span", "none", "none: it opens an entity"));
      return row;
    }
    const [antecedent] = parts;
    const words = wordsOf(antecedent, side);
    markAntecedent[side]?.(parts);
    // The outline is drawn around the predicted words, and the gold ones may be others.
    if (side === "gold") CSS.highlights?.set("gold-words", new Highlight(...words));
    const quote = quotation(antecedent, words);
    quote.addEventListener("click", () => {
      back.hidden = false;
      reveal(antecedent);
    });
    row.append(make("small", "", noteOn(antecedent, mention, side)), quote);
    return row;
  });
  byId("details").replaceChildren(back, verdict(mention), ...rows);
}

function verdict(mention: HTMLElement): HTMLElement {
  const tags = tagsOf(mention);
  const meaning = tags.flatMap((tag) =>
    tag === "right" ? [] : (document.querySelector(`[data-explains="${CSS.escape(tag)}"] dd`)?.textContent ?? []),
  );
  const was = tags.find((tag) => tag.startsWith("was:"))?.replace("was:", "baseline: ");
  const title = [tags.includes("right") && "right", mention.title, was].filter(Boolean).join(", ");
  const [own, gold] = ["predicted", "gold"].map((side) => wordsOf(mention, side).join(" … "));
  return make(
    "p",
    "verdict",
    make("b", "", title),
    " ",
    meaning[0] ?? "",
    own === gold ? "" : ` The gold mention is “${gold}”.`,
  );
}

/** Where an antecedent stands, and what the other side makes of it. Two antecedents may have the very same words. */
function noteOn(antecedent: HTMLElement, mention: HTMLElement, side: string): string {
  const distance = Number(mention.dataset.s) - Number(antecedent.dataset.s);
  const place =
    distance === 0 ? "same sentence" : `${distance.toLocaleString("en")} sentence${distance > 1 ? "s" : ""} back`;
  const [other, name] = side === "gold" ? (["e", "prediction"] as const) : (["g", "gold"] as const);
  if (antecedent.matches(side === "gold" ? ".missed" : ".spurious")) return `${place}; ${antecedent.title}`;
  const [theirs, ours] = [antecedent, mention].map(({ dataset }) => dataset[other]);
  if (theirs === undefined || ours === undefined || theirs === ours) return place;
  const label = chainAt(antecedent, other)?.name;
  return `${place}; the ${name} has it in another entity${label ? `, \u2068${label}\u2069` : ""}`;
}

/** The stretches of text that one side's mention has. They are the mark's own, unless edges stand for that side. */
function wordsOf(mark: HTMLElement, side: string): Range[] {
  const paragraph = closest(mark, "p") as HTMLElement;
  const edges = all(`[data-edge="${side}:${mark.dataset.n}"]`, paragraph);
  const ends =
    edges.length > 0 ? edges : all(`[data-n="${mark.dataset.n}"]`, paragraph).flatMap((part) => [part, part]);
  const ranges: Range[] = [];
  for (let at = 0; at < ends.length; at += 2) {
    const last = ranges.at(-1);
    // A mention that another one crosses is in pieces that touch.
    const range = last && textBetween(last, ends[at]) === "" ? last : new Range();
    if (range !== last) range.setStartBefore(ends[at]);
    range.setEndAfter(ends[at + 1]);
    if (range !== last) ranges.push(range);
  }
  return ranges;
}

function textBetween(range: Range, element: Element): string {
  const gap = range.cloneRange();
  gap.collapse();
  gap.setEndBefore(element);
  return gap.toString();
}

/** A mention with the words around it. */
function quotation(mark: HTMLElement, words: Range[]): HTMLElement {
  const paragraph = closest(mark, "p") as HTMLElement;
  const [before, after] = [new Range(), new Range()];
  for (const range of [before, after]) range.selectNodeContents(paragraph);
  const [first, last] = [words[0], words[words.length - 1]];
  before.setEnd(first.startContainer, first.startOffset);
  after.setStart(last.endContainer, last.endOffset);
  const [left, right, room] = [before.toString(), after.toString(), NARROW.matches ? 24 : 50];
  const quote = make(
    "button",
    "",
    left.length > room ? `…${left.slice(-room).replace(/^\S* /, "")}` : left,
    make("mark", "", words.join(" … ") || "∅"),
    right.length > room ? `${right.slice(0, room).replace(/ \S*$/, "")}…` : right,
  );
  return Object.assign(quote, { dir: paragraph.dir, lang: closest(paragraph, "[lang]")?.lang });
}
