import type { Document } from "../../core/document.js";
import { emptyNodeOf } from "../../core/empty-nodes.js";
import type { Entity, Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { declareHeader } from "../../formats/conllu/header.js";
import { type Edge, InlineDocument } from "../../formats/inline/document.js";
import { unnumbered } from "../../formats/standoff/words.js";
import { findHead } from "../edit/heads.js";
import { type Link, readLinks, writeLinks } from "../edit/links.js";
import { spanKey } from "../edit/spans.js";
import { Completion } from "./halves.js";
import type { Projection } from "./projection.js";

/** Hears of each mention of the source that was left out, clipped, or placed by a guess. */
type OnLoss = (mention: Mention, loss: string) => void;

/** In words. Inline brackets that are further apart, and in two sentences, have each lost their true partner. */
const FALSE_PAIR = 12;

/**
 * Replaces the target's coreference with the source's, and returns the number of mentions that were placed.
 * @param addsZeros Whether the target gets the empty nodes that the mentions need.
 */
export function transfer(
  source: Document,
  target: Document,
  projection: Projection,
  addsZeros: boolean,
  onLoss: OnLoss,
): number {
  if (target.entities.length > 0) target.gold ??= target.clone();
  target.clearCoreference();
  if (source.header) declareHeader(target, source.header);
  const { mentions } = source;
  if (addsZeros) projection.addEmptyNodes(mentions.flatMap(({ nodes }) => nodes.filter((node) => node.isEmpty)));

  const copier = new Copier(source, target, !hasHeads(source, mentions), onLoss);
  if (source.lacksHeads && !target.hasTrees) target.lacksHeads = true;
  const known = source instanceof InlineDocument ? source.halves : undefined;
  const halves: [Mention, Edge][] = [...(known ?? [])];
  for (const mention of mentions) {
    if (known?.has(mention)) continue;
    const landing = projection.land(mention);
    if ("failure" in landing) onLoss(mention, `is left out: ${landing.failure}`);
    else if (known && landing.isClipped && mention.nodes.length > FALSE_PAIR)
      halves.push([mention, "start"], [mention, "end"]);
    else if (copier.copy(mention, landing.nodes, landing.head) && landing.isClipped) {
      onLoss(mention, "is clipped: the target ends a sentence inside it");
    }
  }
  const completion = new Completion(halves.length > 0 ? copier.copies.values() : []);
  for (const [mention, edge] of halves) {
    const node = edge === "start" ? projection.near(mention.first, 1) : projection.near(mention.last, -1);
    const nodes = node && completion.complete(node, edge);
    const copy = nodes && copier.copy(mention, nodes, nodes[0]);
    if (copy) completion.learn(copy);
    if (!nodes) onLoss(mention, "is left out: it has lost a bracket");
  }
  target.sortEntities();
  writeLinks(
    target,
    readLinks(source).flatMap((link) => copier.carry(link)),
  );
  return copier.copies.size;
}

/** A format without heads gives each mention its first word for one. */
function hasHeads({ sentences, lacksHeads }: Document, mentions: Mention[]): boolean {
  const isChosen = ({ head, nodes }: Mention) => head !== nodes[0] && head !== nodes.find(({ isEmpty }) => !isEmpty);
  return !lacksHeads && (sentences[0]?.words[0]?.head !== "_" || mentions.some(isChosen));
}

/** Makes the target's entities and mentions, and knows for which of the source's they stand. */
class Copier {
  readonly copies = new Map<Mention | undefined, Mention>();
  readonly #entities = new Map<Entity | string, Entity>();
  readonly #taken = new Map<string, Mention>();

  constructor(
    private readonly source: Document,
    private readonly target: Document,
    private readonly findsHeads: boolean,
    private readonly onLoss: OnLoss,
  ) {}

  copy(mention: Mention, nodes: Node[], head: Node): Mention | undefined {
    const rival = this.#taken.get(spanKey(nodes));
    if (rival && spanKey(rival.nodes) !== spanKey(mention.nodes)) {
      this.onLoss(mention, `is left out: it falls on the same words as "${rival}"`);
      return undefined;
    }
    const entity = this.#entities.get(mention.entity) ?? this.target.addEntity(mention.entity.id);
    entity.type = mention.entity.type;
    const copy = entity.addMention(nodes, head);
    if (this.findsHeads && (head.isEmpty || head.head !== "_")) copy.head = findHead(copy);
    if (unnumbered.has(mention.head) && emptyNodeOf(copy)) {
      const cause = "the file does not say which of the empty nodes there it is. Check it in the result";
      const place = `${copy.head.id} of sentence ${copy.sentence.id ?? copy.sentence.index + 1}`;
      this.onLoss(mention, `is put on ${place} by a guess: ${cause}`);
    }
    copy.fields = mention.fields && { ...mention.fields };
    copy.origin = this.source.locate(mention.first);
    this.#entities.set(mention.entity, entity);
    this.copies.set(mention, copy);
    this.#taken.set(spanKey(nodes), mention);
    return copy;
  }

  /** An end that was not placed stays the source's own, which the target does not have, so its link is dropped. */
  carry(link: Link): Link[] {
    const owner = link.attribute === "SplitAnte" && link.anaphor && this.#entities.get(link.anaphor.entity);
    const anaphor = owner ? owner.mentions[0] : this.copies.get(link.anaphor);
    const antecedent = this.#entities.get(link.antecedent) ?? link.antecedent;
    return anaphor ? [{ ...link, node: anaphor.first, anaphor, antecedent }] : [];
  }
}
