import type { Document } from "../../core/document.js";
import { locate } from "../../core/errors.js";
import { type Link, readLinks, writeLinks } from "../edit/links.js";
import { parseLink } from "./links.js";

/**
 * Moves misplaced links to a mention of their entity, and drops those that cannot stand.
 * @param earlierIds The entities of earlier documents, which a link may name as its antecedent.
 */
export function mendLinks(document: Document, earlierIds: ReadonlySet<string>, warn: (message: string) => void): void {
  const entities = new Set(document.entities.map(({ id }) => id));
  const links = readLinks(document);
  const sound = new Map<string, Link>();
  const parts = new Map<string, Link[]>();
  for (const link of links) {
    const isBridge = link.attribute === "Bridge";
    const { antecedent, anaphor } = parseLink(link.text, isBridge) ?? {};
    if (!antecedent || !anaphor || antecedent === anaphor) continue;
    if (!link.anaphor || !(entities.has(antecedent) || earlierIds.has(antecedent))) {
      const cause = `${link.attribute}=${link.text} names an entity that has no mention`;
      warn(locate(`${cause}. Dropped.`, document.locate(link.node)));
      continue;
    }
    // A bridge belongs to a mention, and a split antecedent to the whole entity.
    const place = isBridge ? `${link.anaphor.sentence.index} ${link.anaphor.first.index}` : "";
    const key = `${place} ${antecedent}<${anaphor}`;
    if (sound.has(key)) continue;
    sound.set(key, link);
    if (!isBridge) parts.set(anaphor, [...(parts.get(anaphor) ?? []), link]);
  }
  const kept = new Set(sound.values());
  for (const [only, ...others] of parts.values()) if (others.length === 0) kept.delete(only);
  for (const link of links) if (!kept.has(link)) link.node.setMisc(link.attribute, undefined);
  // Without a start to stay at, each link goes to the first node of its mention.
  writeLinks(
    document,
    [...kept].map((link) => ({ ...link, start: undefined })),
  );
}
