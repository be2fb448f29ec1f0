import type { Document } from "../../core/document.js";
import type { Entity, Mention } from "../../core/entity.js";
import { declareHeader } from "../../formats/conllu/header.js";
import { type Link, readLinks, writeLinks } from "../links.js";
import { spanKey } from "../spans.js";
import type { Projection } from "./projection.js";

/**
 * Replaces the target's coreference with the source's, and returns the number of mentions that were placed.
 * @param onLoss Hears of each mention of the source that was left out or clipped.
 */
export function transfer(
  source: Document,
  target: Document,
  projection: Projection,
  onLoss: (mention: Mention, loss: string) => void,
): number {
  if (target.entities.length > 0) target.gold ??= target.clone();
  target.clearCoreference();
  if (source.header) declareHeader(target, source.header);

  const entities = new Map<Entity | string, Entity>();
  const copies = new Map<Mention | undefined, Mention>();
  const taken = new Map<string, Mention>();
  for (const mention of source.mentions) {
    const landing = projection.land(mention);
    if ("failure" in landing) {
      onLoss(mention, `is left out: ${landing.failure}`);
      continue;
    }
    const rival = taken.get(spanKey(landing.nodes));
    if (rival && spanKey(rival.nodes) !== spanKey(mention.nodes)) {
      onLoss(mention, `is left out: it falls on the same words as "${rival}"`);
      continue;
    }
    if (landing.isClipped) onLoss(mention, "is clipped: the target ends a sentence inside it");
    const entity = entities.get(mention.entity) ?? target.addEntity(mention.entity.id);
    entity.type = mention.entity.type;
    const copy = entity.addMention(landing.nodes, landing.head);
    copy.fields = mention.fields && { ...mention.fields };
    entities.set(mention.entity, entity);
    copies.set(mention, copy);
    taken.set(spanKey(landing.nodes), mention);
  }
  target.sortEntities();

  // An end that was not placed stays the source's own, which the target does not have, so its link is dropped.
  const carry = (link: Link): Link[] => {
    const owner = link.attribute === "SplitAnte" && link.anaphor && entities.get(link.anaphor.entity);
    const anaphor = owner ? owner.mentions[0] : copies.get(link.anaphor);
    const antecedent = entities.get(link.antecedent) ?? link.antecedent;
    return anaphor ? [{ ...link, node: anaphor.first, anaphor, antecedent }] : [];
  };
  writeLinks(target, readLinks(source).flatMap(carry));
  return copies.size;
}
