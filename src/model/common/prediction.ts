import type { QuotationRecord } from "../../core/document.js";
import type { Text } from "./items.js";
import type { Resolved } from "./spans.js";

/** What a network has found in a document, before it is written into it. Rules may still regroup the mentions. */
export interface Draft {
  text: Text;
  /** In order, singletons included. */
  spans: Resolved[];
  /** The labels of each span's `types`. */
  types?: string[];
  /** The annotation style that the model followed, if any. */
  style?: string;
  /** Whether the user named that style, rather than leaving it to the text's language. */
  isStyleNamed: boolean;
  /** Whether the network is known to follow that style better alone. */
  isBetterAlone?: boolean;
  /** Whether a span joins its best antecedent, or the entity with the greatest sum over its antecedents. */
  linking: "antecedent" | "entity";
  /** From a sum of antecedents' probabilities to the probability that a mention reports. */
  calibrate(probability: number): number;
  /** The least calibrated probability of a link. */
  threshold: number;
}

/** What is written into the document. */
export interface Revision {
  /** In order. */
  spans: Resolved[];
  quotations?: QuotationRecord[];
}

/** Knowledge from outside the network, applied to what it has found. */
export interface Rules {
  revise(draft: Draft): Revision;
}
