import type { Chain, Reading } from "../../answer/chains.js";
import type { Mention } from "../../core/entity.js";
import { groupBy } from "../../core/group-by.js";
import { type Errors, type Outcome, spanOf } from "../../scoring/metrics/document-errors.js";

export const FAULTS = ["missed", "spurious", "unlinked", "mislinked"] as const;

type Fault = (typeof FAULTS)[number];

/** Each band of distances to the antecedent, in sentences, by its greatest. */
export const BANDS: [greatest: number, label: string][] = [
  [0, "same sentence"],
  [1, "1 sentence"],
  [3, "2–3"],
  [10, "4–10"],
  [30, "11–30"],
  [Number.POSITIVE_INFINITY, "over 30"],
];

/** A stretch that the page marks: a predicted mention, a gold one, or both at once. With neither, it is the baseline's. */
export interface Mark {
  /** Whose words are marked. */
  mention: Mention;
  predicted?: Mention;
  gold?: Mention;
  baseline?: Mention;
  /** The head that the other side gives the same words, if for that reason the two do not match. */
  otherHead?: string;
  fault?: Fault;
  /** A figure in a table is the number of marks that have certain tags, and the script finds them by the same. */
  tags: string[];
  /** The mention before this one in each side's entity; `null` if there it opens its entity. */
  antecedents: Partial<Record<"gold" | "predicted" | "baseline", Mark | null>>;
}

/** A second system's answer for the same document. */
export interface Baseline {
  reading: Reading;
  errors: Errors;
}

export const typeTag = (type: string) => `type:${type.replace(/\s/g, "_")}`;

/** All that the page marks in a document. */
export class Marks {
  /** A mark stands under each mention that it shows. */
  readonly #marks = new Map<Mention, Mark>();

  constructor(reading: Reading, singletons: boolean, errors?: Errors, baseline?: Baseline) {
    for (const { mentions } of reading.chains) {
      if (!singletons && mentions.length === 1) continue;
      for (const mention of mentions) this.#ofPredicted(mention, errors);
      if (errors) this.#ofPredicted(mentions[0], errors).tags.push("entity");
    }
    if (!errors) return;
    this.#judge(reading, errors);
    if (baseline) this.#compare(baseline);
  }

  get all(): Mark[] {
    return [...new Set(this.#marks.values())];
  }

  #add(mention: Mention, sides: Pick<Mark, "predicted" | "gold">): Mark {
    const mark = { mention, ...sides, tags: [], antecedents: {} };
    for (const key of [mention, sides.gold]) if (key) this.#marks.set(key, mark);
    return mark;
  }

  #ofPredicted(predicted: Mention, errors?: Errors): Mark {
    return this.#marks.get(predicted) ?? this.#add(predicted, { predicted, gold: errors?.goldOf.get(predicted) });
  }

  #judge(reading: Reading, errors: Errors): void {
    const tag = (mark: Mark, { entity }: Mention, kind: string, fault?: Fault) => {
      mark.fault = fault;
      mark.tags.push(kind, fault ?? "right", ...(entity.type ? [typeTag(entity.type)] : []));
    };
    for (const [gold, { outcome, kind, distance, wrongHead }] of errors.verdicts) {
      const found = errors.comparison.alignment.get(gold);
      const mark = found ? this.#ofPredicted(found, errors) : this.#add(gold, { gold });
      tag(mark, gold, kind, faultOf(outcome));
      mark.tags.push("gold");
      if (wrongHead) mark.tags.push("head");
      if (distance !== undefined) mark.tags.push(`band:${BANDS.findIndex(([most]) => distance <= most)}`);
    }
    for (const [mention, kind] of errors.spurious) tag(this.#ofPredicted(mention, errors), mention, kind, "spurious");
    this.#pairHeads();
    this.#link(errors.gold.chains, "gold");
    this.#link(reading.chains, "predicted");
    for (const { chain } of errors.split) this.#turningPoint(chain, "predicted")?.tags.push("split");
    for (const { chain } of errors.merged) this.#turningPoint(chain, "gold")?.tags.push("merged");
  }

  #pairHeads(): void {
    const marks = this.all;
    const spurious = new Map(marks.filter(({ gold }) => !gold).map((mark) => [spanOf(mark.mention), mark]));
    for (const missed of marks.filter(({ fault }) => fault === "missed")) {
      const other = spurious.get(spanOf(missed.mention));
      if (!other || other.mention.head.id === missed.mention.head.id) continue;
      missed.otherHead = other.mention.head.form;
      other.otherHead = missed.mention.head.form;
    }
  }

  /** The first mention of a chain that the other side puts in a second entity. */
  #turningPoint({ mentions }: Chain, other: "predicted" | "gold"): Mark | undefined {
    const marks = mentions.flatMap((mention) => this.#marks.get(mention) ?? []).filter((mark) => mark[other]);
    return marks.find((mark) => mark[other]?.entity !== marks[0][other]?.entity);
  }

  #link(chains: Chain[], side: keyof Mark["antecedents"]): void {
    for (const { mentions } of chains) {
      for (const [index, mention] of mentions.entries()) {
        const mark = this.#marks.get(mention);
        if (mark) mark.antecedents[side] = this.#marks.get(mentions[index - 1]) ?? null;
      }
    }
  }

  #compare({ reading, errors }: Baseline): void {
    // Spurious mentions have no gold one through which to meet, so those of the two systems meet by their heads.
    const place = ({ sentence, head }: Mention) => `${sentence.index} ${head.id}`;
    const own = this.all.filter(({ fault }) => fault === "spurious");
    const spurious = groupBy(own, ({ mention }) => place(mention));
    const before = new Map<Mark, Fault | undefined>();
    for (const { mentions } of reading.chains) {
      for (const mention of mentions) {
        const [gold, kind] = [errors.goldOf.get(mention), errors.spurious.get(mention)];
        const known = gold ? this.#marks.get(gold) : kind && spurious.get(place(mention))?.pop();
        if (!known && !kind && mentions.length === 1) continue;
        const mark = known ?? this.#add(mention, {});
        mark.baseline = mention;
        for (const key of [mention, gold]) if (key) this.#marks.set(key, mark);
        if (kind) before.set(mark, "spurious");
        if (kind && !known) mark.tags.push(kind);
      }
    }
    for (const [gold, { outcome, kind }] of errors.verdicts) {
      const mark = this.#marks.get(gold) as Mark;
      before.set(mark, faultOf(outcome));
      // A gold singleton is judged only in the system that links it.
      if (!mark.tags.includes(kind)) mark.tags.push(kind);
    }
    this.#link(reading.chains, "baseline");
    for (const mark of this.all) {
      const was = before.get(mark);
      if (was) mark.tags.push(`was:${was}`, mark.fault ? "both" : "fixed");
      else if (mark.fault) mark.tags.push("new");
      if (was && mark.fault && was !== mark.fault) mark.tags.push("changed");
    }
  }
}

function faultOf(outcome: Outcome): Fault | undefined {
  return FAULTS.find((fault) => fault === outcome);
}
