import { all, closest } from "./dom.js";

/** Some mentions, to be visited in turn: those of an entity, or those that a figure counts. */
export interface Walk {
  label: string;
  mentions: HTMLElement[];
}

export interface Chain extends Walk {
  /** What lights up: every part of every mention, and the entity in the lists. */
  members: HTMLElement[];
}

/** The first part of each mention in the text. */
const MENTION = ".text .m:not(.more)";

const known = new WeakMap<HTMLElement, Map<string, Chain>>();

/** The chain of a mention or of a list's item. One that has both a predicted and a gold entity gives the `preferred`. */
export function chainAt(target: EventTarget | null, preferred: "e" | "g" = "e"): Chain | undefined {
  const element = closest(target, ":is([data-e], [data-g]):not(.off)");
  const article = closest(target, "article");
  if (!element || !article) return undefined;
  const side = [preferred, "e", "g"].find((name) => name in element.dataset) as string;
  const selector = `[data-${side}="${element.dataset[side]}"]`;
  const chains = known.get(article) ?? new Map<string, Chain>();
  known.set(article, chains);
  if (!chains.has(selector)) {
    const members = all(selector, article);
    const mentions = members.filter((member) => member.matches(MENTION));
    const name = (article.querySelector(`${selector} bdi`) ?? mentions[0]).textContent || "∅";
    const label = [name, side === "g" ? "gold" : mentions[0].dataset.type].filter(Boolean);
    chains.set(selector, { label: label.map((part) => `\u2068${part}\u2069`).join(" · "), mentions, members });
  }
  return chains.get(selector);
}

export function tagsOf(mention: HTMLElement): string[] {
  return mention.dataset.tags?.split(" ") ?? [];
}

/** The mentions that a figure of a table counts. */
export function countedBy({ title, dataset }: HTMLElement): Walk {
  const wanted = dataset.find?.split(" ") ?? [];
  const within = dataset.in ? (document.getElementById(dataset.in) as HTMLElement) : document;
  const mentions = all(MENTION, within).filter((mention) => wanted.every((tag) => tagsOf(mention).includes(tag)));
  return { label: title, mentions };
}

export function everyMention(): Walk {
  return { label: "All mentions", mentions: all(`${MENTION}:not(.off, .ghost)`) };
}

/** Shows only the entities of one type, or with "" all. */
export function filterByType(type: string): void {
  if (!type && !document.querySelector('[data-filter=""][aria-pressed="false"]')) return;
  for (const chip of all("[data-filter]")) chip.setAttribute("aria-pressed", String(chip.dataset.filter === type));
  for (const element of all(".text .m, li[data-type]")) {
    element.classList.toggle("off", type !== "" && element.dataset.type !== type);
  }
}
