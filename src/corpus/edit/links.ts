import type { Document } from "../../core/document.js";
import { compareAsListed, type Entity, type Mention } from "../../core/entity.js";
import { groupBy } from "../../core/group-by.js";
import type { Node } from "../../core/node.js";

/** An item of `Bridge=` or `SplitAnte=`. These stay in MISC, where they name entities by their ids. */
export interface Link {
  attribute: "Bridge" | "SplitAnte";
  node: Node;
  text: string;
  /** The mention that refers back, and its first node when the link was read. None if the item names no mention. */
  anaphor?: Mention;
  start?: Node;
  /** An id stands for an entity of another document. */
  antecedent: Entity | string;
  /** With its colon. */
  relation: string;
}

const ATTRIBUTES = ["Bridge", "SplitAnte"] as const;

export function readLinks(document: Document): Link[] {
  const nodes = document.sentences.flatMap((sentence) => sentence.nodes);
  if (!nodes.some(({ misc }) => /Bridge|SplitAnte/.test(misc))) return [];
  const { mentions } = document;
  const firsts = new Map(mentions.toReversed().map((mention) => [mention.entity.id, mention]));
  const latest = new Map(firsts);
  const links: Link[] = [];
  let begun = 0;
  for (const node of nodes) {
    for (; mentions[begun]?.first === node; begun++) latest.set(mentions[begun].entity.id, mentions[begun]);
    for (const attribute of ATTRIBUTES) {
      for (const text of node.getMisc(attribute)?.split(",") ?? []) {
        const [, from = "", to = "", relation = ""] = /^([^<]+)<([^:]+)(.*)$/.exec(text) ?? [];
        const anaphor = (attribute === "Bridge" ? latest : firsts).get(to);
        const antecedent = firsts.get(from)?.entity ?? from;
        links.push({ attribute, node, text, anaphor, start: anaphor?.first, antecedent, relation });
      }
    }
  }
  return links;
}

/** Runs an edit of mentions or of ids, and has the links follow: they are renamed, moved, or dropped with their ends. */
export function keepingLinks(document: Document, edit: () => void): void {
  const links = readLinks(document);
  edit();
  writeLinks(document, links);
}

/** Puts links where their mentions are now. A value whose items all stay as they were is not touched. */
export function writeLinks(document: Document, links: Link[]): void {
  if (links.length === 0) return;
  const mentions = document.mentions;
  const alive = new Set(mentions);
  const firsts = new Map<Entity | string, Mention>(mentions.reverse().map((mention) => [mention.entity, mention]));
  const survives = ({ anaphor, antecedent }: Link) =>
    !anaphor || (alive.has(anaphor) && (typeof antecedent === "string" || firsts.has(antecedent)));
  const byAnaphor = (a: Link, b: Link) => inOrder(a.anaphor, b.anaphor);

  const bridges = links.filter(({ attribute }) => attribute === "Bridge");
  const byAntecedent = (a: Link, b: Link) => inOrder(firsts.get(a.antecedent), firsts.get(b.antecedent));
  replace(
    bridges,
    bridges.filter(survives).sort((a, b) => byAnaphor(a, b) || byAntecedent(a, b)),
  );

  // A split antecedent belongs to the entity, and so stands on whichever mention is first.
  const splits = links
    .filter(({ attribute }) => attribute === "SplitAnte")
    .map((link) => ({ ...link, anaphor: link.anaphor && (firsts.get(link.anaphor.entity) ?? link.anaphor) }));
  const [before, after] = [splits, splits.filter(survives)].map((some) => groupBy(some, ({ anaphor }) => anaphor));
  const isLoneRemain = ({ anaphor }: Link) => after.get(anaphor)?.length === 1 && before.get(anaphor)?.length !== 1;
  replace(splits, splits.filter((link) => survives(link) && !isLoneRemain(link)).sort(byAnaphor));
}

/** Writes the kept links of one attribute in place of the old ones. */
function replace(old: Link[], kept: Link[]): void {
  const items = new Map(old.map(({ node }): [Node, string[]] => [node, []]));
  for (const { node, text, anaphor, start, antecedent, relation } of kept) {
    const place = anaphor && anaphor.first !== start ? anaphor.first : node;
    if (!items.has(place)) items.set(place, []);
    const from = typeof antecedent === "string" ? antecedent : antecedent.id;
    items.get(place)?.push(anaphor ? `${from}<${anaphor.entity.id}${relation}` : text);
  }
  for (const [node, texts] of items) {
    const { attribute } = old[0];
    const isSame = node.getMisc(attribute)?.split(",").sort().join() === texts.toSorted().join();
    if (!isSame) node.setMisc(attribute, texts.length > 0 ? texts.join(",") : undefined);
  }
}

function inOrder(a?: Mention, b?: Mention): number {
  return a && b ? compareAsListed(a, b) : Number(!b) - Number(!a);
}
