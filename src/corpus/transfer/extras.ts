/** Keeps what the target's annotation has beyond spans and entities, which most formats of a source cannot hold. */
import type { Document } from "../../core/document.js";
import type { Entity, Mention } from "../../core/entity.js";
import { groupBy } from "../../core/group-by.js";
import { declareHeader, Header, STANDARD_HEADER } from "../../formats/conllu/header.js";
import { type Link, readLinks, writeLinks } from "../edit/links.js";
import { spanKey } from "../edit/spans.js";

/** Each mention of the old coreference that is still there, with the new one that stands for it. */
type Heirs = [old: Mention, heir: Mention][];

/**
 * Replaces a document's coreference, and then restores each kind of link, type or field of which the new one has none.
 * @param replace It must give every entity an id, since links name their ends by it.
 * @returns The links that have lost an end.
 */
export async function keepingExtras(document: Document, replace: () => Promise<void>): Promise<Link[]> {
  const { mentions, header } = document;
  const links = readLinks(document);
  await replace();
  if (hasOwnFields(header) && !hasOwnFields(document.header)) declareHeader(document, header as string);
  if (mentions.length === 0) return [];
  const heirs = findHeirs(mentions, document.mentions);
  restoreFields(heirs, document);
  return restoreLinks(links, heirs, document);
}

function hasOwnFields(header = STANDARD_HEADER): boolean {
  return new Header(header).fields.some((name) => !STANDARD_HEADER.split("-").includes(name));
}

const spanOf = ({ nodes }: Mention) => spanKey(nodes);

/** A mention's heir has its nodes, or else is the only new one with its head. */
function findHeirs(old: Mention[], current: Mention[]): Heirs {
  const [oldSpans, bySpan] = [new Set(old.map(spanOf)), groupBy(current, spanOf)];
  const resized = current.filter((mention) => !oldSpans.has(spanOf(mention)));
  const byHead = groupBy(resized, ({ head }) => head);
  return old.flatMap((mention): Heirs => {
    const sameHead = byHead.get(mention.head);
    const heir = bySpan.get(spanOf(mention))?.shift() ?? (sameHead?.length === 1 ? sameHead.pop() : undefined);
    return heir ? [[mention, heir]] : [];
  });
}

/** For each entity on the left of the pairs, the one on the right that shares the most mentions with it. */
function matchEntities(pairs: Heirs): Map<Entity, Entity> {
  const matches = new Map<Entity, Entity>();
  for (const [entity, own] of groupBy(pairs, ([left]) => left.entity)) {
    const shares = [...groupBy(own, ([, right]) => right.entity)];
    matches.set(entity, shares.sort(([, a], [, b]) => b.length - a.length)[0][0]);
  }
  return matches;
}

/** `etype` and `identity` belong to the entity, and must be the same in all its mentions. */
function restoreFields(heirs: Heirs, { entities, mentions }: Document): void {
  const given = new Set(mentions.flatMap(({ fields = {} }) => Object.keys(fields)));
  const restore = (mention: Mention, name: string, value?: string) => {
    if (value && !given.has(name)) mention.fields = { ...mention.fields, [name]: value };
  };
  for (const [old, heir] of heirs) {
    const { etype: _type, identity: _identity, minspan, ...fields } = old.fields ?? {};
    for (const [name, value] of Object.entries(fields)) restore(heir, name, value);
    // It counts the mention's words.
    if (spanOf(old) === spanOf(heir)) restore(heir, "minspan", minspan);
  }
  const hasTypes = entities.some(({ type }) => type);
  for (const [entity, old] of matchEntities(heirs.map(([old, heir]) => [heir, old]))) {
    if (!hasTypes) entity.type = old.type;
    for (const mention of entity.mentions) restore(mention, "identity", old.mentions[0].fields?.identity);
  }
}

function restoreLinks(links: Link[], heirs: Heirs, document: Document): Link[] {
  const given = new Set(readLinks(document).map(({ attribute }) => attribute));
  const [mentions, entities] = [new Map(heirs), matchEntities(heirs)];
  const kept = new Map<string, Link>();
  const lost: Link[] = [];
  for (const link of links.filter(({ attribute }) => !given.has(attribute))) {
    const { attribute, anaphor: old } = link;
    // A bridge belongs to a mention, and a split antecedent to the whole entity.
    const anaphor = old && (attribute === "Bridge" ? mentions.get(old) : entities.get(old.entity)?.mentions[0]);
    const antecedent = typeof link.antecedent === "string" ? undefined : entities.get(link.antecedent);
    if (!anaphor || !antecedent || antecedent === anaphor.entity) lost.push(link);
    else {
      const key = `${attribute} ${spanOf(anaphor)} ${antecedent.id}<${anaphor.entity.id}`;
      kept.set(key, { ...link, node: anaphor.first, anaphor, antecedent });
    }
  }
  const splits = [...kept].filter(([, { attribute }]) => attribute === "SplitAnte");
  for (const [[key, link], ...others] of groupBy(splits, ([, { anaphor }]) => anaphor).values()) {
    if (others.length === 0 && kept.delete(key)) lost.push(link);
  }
  writeLinks(document, [...kept.values()]);
  return lost;
}
