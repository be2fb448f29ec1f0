import { quote } from "../../formats/faults.js";
import type { ReportFault } from "./rules.js";

/** An item of `Bridge=` or `SplitAnte=`: `antecedent<anaphor:relation`. */
export interface WrittenLink {
  antecedent: string;
  anaphor: string;
  relation?: string;
}

/** The link that an item states, if it is well formed. Only a bridge may have a relation. */
export function parseLink(item: string, isBridge: boolean): WrittenLink | undefined {
  const [, antecedent, anaphor, relation] = /^([^(< :>)]+)<([^(< :>)]+)(?::([a-z]+))?$/.exec(item) ?? [];
  return antecedent && (isBridge || !relation) ? { antecedent, anaphor, relation } : undefined;
}

/** Checks the `Bridge=` and `SplitAnte=` values of one document. */
export class LinkChecker {
  readonly #relations = new Map<string, string | undefined>();
  readonly #split = new Set<string>();

  constructor(private readonly report: ReportFault) {}

  /** @param starting The entities that have a mention starting at this node. */
  checkBridge(value: string, starting: Set<string>): void {
    for (const { antecedent, anaphor, relation } of this.#check("bridge", "Bridge", value, starting)) {
      const pair = `${antecedent}<${anaphor}`;
      if (!this.#relations.has(pair)) this.#relations.set(pair, relation);
      if (this.#relations.get(pair) !== relation) {
        this.report("bridge-relation-mismatch", `the bridge ${pair} had another relation before`);
      }
    }
  }

  checkSplitAnte(value: string, starting: Set<string>): void {
    const anaphors = this.#check("splitante", "SplitAnte", value, starting).map(({ anaphor }) => anaphor);
    for (const anaphor of new Set(anaphors)) {
      if (anaphors.indexOf(anaphor) === anaphors.lastIndexOf(anaphor)) {
        this.report("only-one-split-antecedent", `SplitAnte gives ${anaphor} only one antecedent`);
      }
      if (this.#split.has(anaphor)) {
        this.report("split-antecedent-mismatch", `the antecedents of ${anaphor} were stated before`);
      }
      this.#split.add(anaphor);
    }
  }

  #check(kind: "bridge" | "splitante", name: string, value: string, starting: Set<string>): WrittenLink[] {
    const links = value.split(",").map((item) => parseLink(item, kind === "bridge"));
    if (!links.every((link) => link !== undefined)) {
      this.report(`spurious-${kind}-statement`, `${name}=${quote(value)} has a malformed link`);
      return [];
    }
    const seen = new Set<string>();
    for (const { antecedent, anaphor } of links) {
      const link = `${name}=${antecedent}<${anaphor}`;
      if (antecedent === anaphor) this.report(`spurious-${kind}-relation`, `${link} links an entity to itself`);
      else if (!starting.has(anaphor)) {
        this.report(`misplaced-${kind}-statement`, `${link} stands where no mention of ${anaphor} starts`);
      }
      if (seen.has(link)) this.report(`repeated-${kind}-relation`, `${link} is repeated`);
      seen.add(link);
    }
    return links;
  }
}
