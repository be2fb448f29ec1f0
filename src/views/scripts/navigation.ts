import { type Chain, chainAt, countedBy, everyMention, filterByType, type Walk } from "./chains.js";
import { showDetails } from "./details.js";
import { all, byId, closest, marker } from "./dom.js";
import { NARROW, reveal, revealTop, topParagraph } from "./reveal.js";

const [light, hint, markHere] = ["lit", "near", "here"].map(marker);

/** What `n` and `p` walk, and where they stand; -1 before the first step. */
let held: { walk: Walk | Chain; at: number } | undefined;
let pointed: Chain | undefined;
/** The button that has the focus only because it was clicked. */
let clicked: HTMLElement | undefined;
let visited: HTMLElement | undefined;

export const heldWalk = () => held;
/** The mention that the reader was at last, even if it has been let go. */
export const lastVisited = () => (visited?.isConnected ? visited : undefined);

/** The pointer lights a chain only while none is held. After that it merely hints. */
function point(chain?: Chain): void {
  pointed = chain;
  (held ? hint : light)(chain?.members);
}

export function hold(walk?: Walk | Chain, at = -1): void {
  held = walk && { walk, at };
  const here = walk?.mentions[at];
  visited = here ?? visited;
  hint();
  light(walk && "members" in walk ? walk.members : chainAt(here ?? null, walk?.side)?.members);
  markHere(here && [here]);
  showDetails(here);
  byId("walk").hidden = !walk;
  if (!walk) return;
  const [place, total] = [at + 1, walk.mentions.length].map((number) => number.toLocaleString("en"));
  byId("walk-label").textContent = walk.label;
  byId("position").textContent = here ? `${place} of ${total}` : `${total} in all`;
}

export function goTo(walk: Walk, at: number): void {
  hold(walk, at);
  reveal(walk.mentions[at]);
}

/** The first of the mentions that the reader has not yet passed, or -1 if all are behind. */
function firstAhead({ mentions }: Walk, paragraph?: HTMLElement): number {
  if (!paragraph) return 0;
  return mentions.findIndex((mention) =>
    paragraph.contains(mention)
      ? mention.getBoundingClientRect().bottom > 0
      : paragraph.compareDocumentPosition(mention) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}

/** @param from Where a walk that has not begun starts. */
function step(by: 1 | -1, from?: HTMLElement): void {
  const { walk, at } = held ?? { walk: pointed ?? everyMention(), at: -1 };
  const { length } = walk.mentions;
  if (length === 0 || closest(walk.mentions[0], "[hidden]")) return;
  if (at >= 0) return void goTo(walk, (at + by + length) % length);
  const ahead = firstAhead(walk, from ?? topParagraph());
  goTo(walk, ahead < 0 ? length - 1 : (ahead + Math.min(by, 0) + length) % length);
}

/** Goes to the next mention of the entity that `item` names, from the paragraph that is being read. */
export function visit(item: HTMLElement, from = topParagraph()): void {
  const chain = chainAt(item);
  if (held?.walk !== chain) hold(chain);
  foldLists();
  step(1, from);
}

/** On a narrow screen the lists fold into a bar that stays above the text. */
function foldLists(): void {
  for (const lists of all("aside details")) lists.toggleAttribute("open", !NARROW.matches);
}

/** For a page whose documents have been replaced or hidden. */
export function resetNavigation(): void {
  pointed = undefined;
  hold();
  filterByType();
  foldLists();
}

function onClick(event: MouseEvent): void {
  const at = (selector: string) => closest(event.target, selector);
  const [figure, chip, item, link] = ["[data-find]", "[data-filter]", "button.entity", 'a[href^="#"]'].map(at);
  clicked = event.detail > 0 ? at(":is(article, #status) button") : undefined;
  if (figure) {
    filterByType();
    const walk = countedBy(figure);
    goTo(walk, 0);
    // The figure is far behind now, and Space or Enter on it would start the walk again.
    Object.assign(walk.mentions[0], { tabIndex: -1 }).focus({ preventScroll: true });
  } else if (chip) {
    hold();
    filterByType(chip.getAttribute("aria-pressed") === "true" ? undefined : chip);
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

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (ctrlKey || metaKey || altKey || closest(target, "textarea, input, select")) return;
  if (key === "Escape") resetNavigation();
  else if (key === "Tab") clicked = undefined;
  else if (/^[np]$/i.test(key)) step(key.toLowerCase() === "n" ? 1 : -1);
  else if (key === " " && target === clicked) {
    // Who has clicked a button means by Space to read on, and not to press it again.
    event.preventDefault();
    scrollBy(0, (shiftKey ? -0.85 : 0.85) * (innerHeight - byId("status").offsetHeight));
  }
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
  addEventListener("keyup", (event) => event.key === " " && event.target === clicked && event.preventDefault());
  byId("filter").addEventListener("click", () => filterByType());
  byId("previous").addEventListener("click", () => step(-1));
  byId("next").addEventListener("click", () => step(1));
  byId("release").addEventListener("click", resetNavigation);
  NARROW.addEventListener("change", foldLists);
  foldLists();
}
