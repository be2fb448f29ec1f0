import { all, byId, closest } from "./dom.js";

/** Some mentions, to be visited in turn: those of an entity, or those that a figure counts. */
export interface Walk {
  label: string;
  mentions: HTMLElement[];
  /** A selector of the element that starts this walk, by which it is found again after a reload. */
  origin?: string;
  /** Whose entity lights up at a mention: the predicted one's, or the gold one's. */
  side?: "e" | "g";
}

export interface Chain extends Walk {
  name: string;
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
  const side = ([preferred, "e", "g"] as const).find((name) => name in element.dataset) ?? "e";
  const selector = `[data-${side}="${element.dataset[side]}"]`;
  const chains = known.get(article) ?? new Map<string, Chain>();
  known.set(article, chains);
  if (!chains.has(selector)) {
    const members = all(selector, article);
    const mentions = members.filter((member) => member.matches(MENTION));
    const name = (article.querySelector(`${selector} bdi`) ?? mentions[0]).textContent || "∅";
    const label = [name, side === "g" ? "gold" : mentions[0].dataset.type].filter(Boolean);
    const origin = `#${article.id} ${selector}`;
    chains.set(selector, {
      name,
      label: label.map((part) => `\u2068${part}\u2069`).join(" · "),
      mentions,
      members,
      origin,
      side,
    });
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
  const origin = `[data-find="${CSS.escape(dataset.find ?? "")}"]${dataset.in ? `[data-in="${dataset.in}"]` : ":not([data-in])"}`;
  return { label: title, mentions, origin, side: dataset.find === "split" ? "g" : "e" };
}

export function everyMention(): Walk {
  return { label: "All mentions", mentions: all(`${MENTION}:not(.off, .ghost)`), origin: "body" };
}

/** The button of the type that alone is shown. One document at a time has one. */
export const FILTER = '[data-filter][aria-pressed="true"]:not([data-filter=""])';

/** Shows, in a button's document, only the entities of its type. Without a button, shows all. */
export function filterByType(chip?: HTMLElement): void {
  const type = chip?.dataset.filter ?? "";
  showOnly("", closest(document.querySelector(FILTER), "article"));
  showOnly(type, closest(chip ?? null, "article"));
  const several = document.querySelector("article + article");
  const title = closest(chip ?? null, "article")?.querySelector("h2 bdi")?.textContent;
  byId("filter").hidden = !type;
  byId("filter").textContent = `Only “${type}” is marked${several ? ` in ${title}` : ""}. Show all`;
}

function showOnly(type: string, article?: HTMLElement): void {
  if (!article) return;
  for (const chip of all("[data-filter]", article))
    chip.setAttribute("aria-pressed", String(chip.dataset.filter === type));
  for (const element of all(".text .m, li[data-type]", article)) {
    element.classList.toggle("off", type !== "" && element.dataset.type !== type);
  }
}
