import { all, byId, closest } from "./dom.js";

/** In pixels: room for the lists' bar on a phone, and for a line above the status bar. */
const [ABOVE, BELOW] = [56, 24];
/** A place counts as settled when it has held for so many frames. */
const CALM = 6;
/** In frames. A place that never settles must not hold the page for ever. */
const PATIENCE = 90;

let frame = 0;

/**
 * Text out of view has only an estimated height, and gets its real one as it comes near, which moves all below it.
 * So one scroll is not enough: `distance` is asked in each frame, until it stays at nothing.
 */
function settle(distance: () => number): void {
  cancelAnimationFrame(frame);
  let [calm, frames] = [0, 0];
  const correct = () => {
    const before = scrollY;
    scrollBy(0, distance());
    calm = Math.abs(scrollY - before) < 1 ? calm + 1 : 0;
    if (calm < CALM && ++frames < PATIENCE) frame = requestAnimationFrame(correct);
  };
  correct();
}

/**
 * Inside a block that has only its estimated height, an element may lie beyond the block's end, where another
 * paragraph or document is painted. So the blocks around it are laid out first.
 */
function layOut(element: Element): void {
  for (const block of [closest(element, "p"), closest(element, "article")]) {
    block?.style.setProperty("content-visibility", "visible");
  }
}

/** @param top In pixels from the window's top. */
export function revealTop(element: Element, top = 8): void {
  layOut(element);
  settle(() => element.getBoundingClientRect().top - top);
}

/** The first paragraph in the window or below it. */
export function topParagraph(): HTMLElement | undefined {
  const reachesIn = (block: HTMLElement) => block.getBoundingClientRect().bottom > (NARROW.matches ? ABOVE : 0);
  const text = all("article").find(reachesIn);
  return text && (all(".text p", text).find(reachesIn) ?? all(".text p", text).at(-1));
}

/** Brings a mention on screen, unless it is there. The lists stay where they are if the pointer is on them. */
export function reveal(mention: HTMLElement): void {
  const aside = closest(mention, ".columns")?.querySelector<HTMLElement>("aside:hover");
  const pinned = aside && !NARROW.matches && aside.getBoundingClientRect().top >= 0 ? aside : undefined;
  pinned?.style.setProperty("--top", `${pinned.getBoundingClientRect().top}px`);
  pinned?.addEventListener("pointerleave", () => pinned.style.removeProperty("--top"), { once: true });
  layOut(mention);
  settle(() => {
    const { top, bottom } = mention.getClientRects()[0] ?? mention.getBoundingClientRect();
    const floor = innerHeight - byId("status").offsetHeight;
    if (top >= ABOVE && bottom <= floor - BELOW) return 0;
    const distance = top - (ABOVE + floor) / 2;
    if (!pinned?.parentElement) return distance;
    // A sticky element moves once an end of its parent reaches it.
    const [list, columns] = [pinned.getBoundingClientRect(), pinned.parentElement.getBoundingClientRect()];
    return Math.min(Math.max(distance, columns.top - list.top), columns.bottom - list.bottom);
  });
}

/** As in the style sheets. */
export const NARROW = matchMedia("(max-width: 46rem)");

for (const name of ["wheel", "touchmove"]) addEventListener(name, () => cancelAnimationFrame(frame), { passive: true });
