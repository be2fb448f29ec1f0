/** Head match and partial match need heads, which most formats do not mark. */
import type { Document } from "../../core/document.js";
import { locate } from "../../core/errors.js";
import { placeOf } from "./fit.js";
import type { Match, ScoreSettings } from "./options.js";

/** So many mentions of several words do not all have their first word for a head, unless nobody chose the heads. */
const TELLING_MENTIONS = 20;

/** The first document that lacks the heads that a match needs. Partial match needs only the key's. */
function withoutHeads(match: Match, key: Document, responses: readonly Document[]): Document | undefined {
  return { exact: [], partial: [key], head: [key, ...responses] }[match].find(({ lacksHeads }) => lacksHeads);
}

/** @param responses All that are set against the key, since only scores under one match can be compared. */
export function matchFor(
  { match, exactWithoutHeads }: ScoreSettings,
  key: Document,
  responses: readonly Document[],
): Match {
  return exactWithoutHeads && withoutHeads(match, key, responses) ? "exact" : match;
}

/** Whether the heads were chosen by someone. CoNLL-U may leave them out, or give every mention its first word. */
export function marksHeads({ lacksHeads, header, entities }: Document): boolean {
  if (lacksHeads) return false;
  let longer = 0;
  for (const { mentions } of entities) {
    for (const { nodes, head } of mentions) {
      if (head !== nodes[0]) return true;
      if (nodes.length > 1) longer++;
    }
  }
  const isDeclared = header?.split("-").includes("head") ?? true;
  return longer < (isDeclared ? TELLING_MENTIONS : 1);
}

/** What the user must know if heads are missing. */
export function noticeOfHeads(
  { match, exactWithoutHeads }: ScoreSettings,
  key: Document,
  responses: readonly Document[],
): string | undefined {
  const lacking = withoutHeads(match, key, responses);
  if (!lacking && (match === "exact" || marksHeads(key))) return undefined;
  const file = placeOf(lacking ?? key)?.file;
  const outcome =
    lacking && exactWithoutHeads
      ? "mentions are matched exactly."
      : `${match} match takes each mention's first word for its head${lacking ? "" : ", as the official scorer does"}. ` +
        "For a true score, give -x (in a block, match=exact).";
  return locate(`it marks no heads, so ${outcome}`, file === undefined ? undefined : { file });
}
