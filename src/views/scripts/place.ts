/** Keeps the reader's place over a reload. The browser's own way counts pixels, and most heights here are estimates. */
import { chainAt, countedBy, everyMention, FILTER, filterByType } from "./chains.js";
import { all, closest } from "./dom.js";
import { heldWalk, hold } from "./navigation.js";
import { revealTop, topParagraph } from "./reveal.js";
import { keep, recall } from "./session.js";

/** Elements are given by selectors. */
interface Place {
  anchor: string;
  /** Of the anchor, in pixels from the window's top. */
  top: number;
  walk?: { origin: string; side?: "e" | "g"; at: number };
  filter?: string;
}

const articleOf = (element: Element) => `#${closest(element, "article")?.id}`;
const find = (selector?: string) => (selector && document.querySelector<HTMLElement>(selector)) || undefined;

function placeNow(): Place {
  const paragraph = topParagraph();
  const isReading = paragraph && paragraph.getBoundingClientRect().top < innerHeight;
  const number = isReading ? all("p", paragraph.parentElement as HTMLElement).indexOf(paragraph) + 1 : 0;
  const [held, chip] = [heldWalk(), find(FILTER)];
  return {
    anchor: isReading ? `${articleOf(paragraph)} .text p:nth-child(${number})` : "body",
    top: (isReading ? paragraph : document.body).getBoundingClientRect().top,
    walk: held?.walk.origin ? { origin: held.walk.origin, side: held.walk.side, at: held.at } : undefined,
    filter: chip && `${articleOf(chip)} [data-filter="${CSS.escape(chip.dataset.filter ?? "")}"]`,
  };
}

/** The page may have been written anew, so any part of the place may be gone. */
function restore({ anchor, top, walk: kept, filter }: Place): void {
  const origin = find(kept?.origin);
  if (origin && kept) {
    const walk = origin.dataset.find ? countedBy(origin) : (chainAt(origin, kept.side) ?? everyMention());
    hold(walk, Math.min(kept.at, walk.mentions.length - 1));
  }
  filterByType(find(filter));
  const element = find(anchor);
  if (element) revealTop(element, top);
}

export function keepPlace(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const place = visit?.type === "navigate" ? undefined : recall<Place>("place");
  if (place) restore(place);
  addEventListener("pagehide", () => {
    if (keep("place", placeNow())) history.scrollRestoration = "manual";
  });
}
