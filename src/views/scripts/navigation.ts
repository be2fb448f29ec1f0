import { type Chain, chainAt, countedBy, everyMention, filterByType, type Walk } from "./chains.js";
import { showDetails } from "./details.js";
import { all, byId, closest, marker } from "./dom.js";
import { NARROW, reveal, revealTop } from "./reveal.js";

const [light, hint, markHere] = ["lit", "near", "here"].map(marker);

/** What `n` and `p` walk, and where they stand; -1 before the first step. */
let held: { walk: Walk | Chain; at: number; side?: "e" | "g" } | undefined;
let pointed: Chain | undefined;

/** The pointer lights a chain only while none is held. After that it merely hints. */
function point(chain?: Chain): void {
  pointed = chain;
  (held ? hint : light)(chain?.members);
}

function hold(walk?: Walk | Chain, at = -1, side?: "e" | "g"): void {
  held = walk && { walk, at, side };
  const here = walk?.mentions[at];
  hint();
  light(walk && "members" in walk ? walk.members : chainAt(here ?? null, side)?.members);
  markHere(here && [here]);
  showDetails(here);
  byId("walk").hidden = !walk;
  if (!walk) return;
  const [place, total] = [at + 1, walk.mentions.length].map((number) => number.toLocaleString("en"));
  byId("walk-label").textContent = walk.label;
  byId("position").textContent = here ? `${place} of ${total}` : `${total} in all`;
}

function step(by: 1 | -1): void {
  const { walk, at, side } = held ?? { walk: pointed ?? everyMention(), at: -1 };
  const { length } = walk.mentions;
  if (length === 0 || closest(walk.mentions[0], "[hidden]")) return;
  const next = (Math.max(at, by < 0 ? 0 : -1) + by + length) % length;
  hold(walk, next, side);
  reveal(walk.mentions[next]);
}

/** Goes to the next mention of the entity that `item` names. */
export function visit(item: HTMLElement): void {
  const chain = chainAt(item);
  if (held?.walk !== chain) hold(chain);
  foldLists();
  step(1);
}

/** On a narrow screen the lists fold into a bar that stays above the text. */
function foldLists(): void {
  for (const lists of all("aside details")) lists.toggleAttribute("open", !NARROW.matches);
}

/** For a page whose documents have been replaced or hidden. */
export function resetNavigation(): void {
  pointed = undefined;
  hold();
  foldLists();
}

function onClick(event: MouseEvent): void {
  const at = (selector: string) => closest(event.target, selector);
  const [figure, chip, item, link] = ["[data-find]", "[data-filter]", "button.entity", 'a[href^="#"]'].map(at);
  if (figure) {
    filterByType("");
    hold(countedBy(figure), -1, figure.dataset.find === "split" ? "g" : "e");
    step(1);
  } else if (chip) {
    hold();
    filterByType(chip.getAttribute("aria-pressed") === "true" ? "" : (chip.dataset.filter as string));
  } else if (item) visit(item);
  else if (link) {
    // In a frame made with srcdoc, the link itself would load the outer page.
    event.preventDefault();
    location.hash = link.getAttribute("href") as string;
    revealTop(byId(location.hash.slice(1)));
  } else if (at(".text") && getSelection()?.isCollapsed) select(at(".m:is([data-e], [data-g], .fixed):not(.off)"));
}

function select(part?: HTMLElement): void {
  const walk = part && (chainAt(part) ?? { label: "Only in the baseline", mentions: [part] });
  if (!part || !walk) return void hold();
  const isUpTo = (mention: Element) =>
    mention === part || mention.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
  hold(walk, walk.mentions.findLastIndex(isUpTo));
  // The status bar may have grown over it.
  if (part.getBoundingClientRect().top > byId("status").getBoundingClientRect().top - 24) reveal(part);
}

function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (ctrlKey || metaKey || altKey || closest(target, "textarea, input, select")) return;
  if (key === "Escape") resetNavigation();
  else if (/^[np]$/i.test(key)) step(key.toLowerCase() === "n" ? 1 : -1);
}

/** Lets the reader light, hold and walk chains. The text and the tables are complete without it. */
export function startNavigation(): void {
  addEventListener("pointermove", ({ target, pointerType }) => pointerType === "touch" || point(chainAt(target)));
  addEventListener("focusin", ({ target }) => {
    const chain = chainAt(closest(target, "button.entity:focus-visible") ?? null);
    if (chain && chain !== held?.walk) hold(chain);
  });
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  byId("previous").addEventListener("click", () => step(-1));
  byId("next").addEventListener("click", () => step(1));
  byId("release").addEventListener("click", resetNavigation);
  NARROW.addEventListener("change", foldLists);
  foldLists();
}
