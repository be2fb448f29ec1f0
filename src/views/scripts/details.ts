import { tagsOf } from "./chains.js";
import { byId, closest, make, marker } from "./dom.js";
import { NARROW, reveal } from "./reveal.js";

const markAntecedent: Record<string, ReturnType<typeof marker>> = {
  gold: marker("gold-antecedent"),
  predicted: marker("predicted-antecedent"),
};

/** On an error page, says what became of a mention, and quotes its antecedents, however far off they are. */
export function showDetails(mention?: HTMLElement): void {
  for (const mark of Object.values(markAntecedent)) mark();
  const article = closest(mention ?? null, "article");
  const rows: HTMLElement[] = [];
  if (mention?.dataset.n && article) {
    rows.push(verdict(mention));
    for (const link of mention.dataset.links?.split(" ") ?? []) {
      const [side, number] = link.split(":");
      const antecedent = article.querySelector<HTMLElement>(`[data-n="${number}"]`);
      if (antecedent) markAntecedent[side]?.([antecedent]);
      const quote = antecedent ? quotation(antecedent) : make("span", "none", "none: it opens an entity");
      rows.push(make("p", `antecedent ${side}`, make("b", "", `${side} antecedent`), quote));
    }
  }
  byId("details").replaceChildren(...rows);
}

function verdict(mention: HTMLElement): HTMLElement {
  const tags = tagsOf(mention);
  const meaning = tags.flatMap((tag) =>
    tag === "right" ? [] : (document.querySelector(`[data-explains="${CSS.escape(tag)}"] dd`)?.textContent ?? []),
  );
  const was = tags.find((tag) => tag.startsWith("was:"))?.replace("was:", "baseline: ");
  const title = [tags.includes("right") && "right", mention.title, was].filter(Boolean).join(", ");
  return make("p", "verdict", make("b", "", title), " ", meaning[0] ?? "");
}

/** A mention with the words around it. A click leads there. */
function quotation(mention: HTMLElement): HTMLElement {
  const paragraph = closest(mention, "p") as HTMLElement;
  const [before, after] = [new Range(), new Range()];
  for (const range of [before, after]) range.selectNodeContents(paragraph);
  before.setEndBefore(mention);
  after.setStartAfter(mention);
  const [left, right, room] = [before.toString(), after.toString(), NARROW.matches ? 12 : 40];
  const quote = make(
    "button",
    "",
    left.length > room ? `…${left.slice(-room).replace(/^\S* /, "")}` : left,
    make("mark", "", mention.textContent || "∅"),
    right.slice(0, 200),
  );
  quote.dir = paragraph.dir;
  quote.addEventListener("click", () => reveal(mention));
  return quote;
}
