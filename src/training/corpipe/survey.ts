/** What CorPipe must know of all its data before the first step, gathered one document at a time. */
import type { CorPipeConfig } from "../../model/corpipe/config.js";
import type { Gold } from "./gold.js";
import { SideLabels } from "./side.js";

export class Survey {
  sentences = 0;
  words = 0;
  mentions = 0;
  readonly sideLabels?: SideLabels;
  readonly #tags = new Set<string>();
  readonly #relations = new Set<string>();
  readonly #corpora = new Map<string, Record<"mentions" | "zeros" | "singletons", number>>();

  constructor(hasSideTask: boolean) {
    if (hasSideTask) this.sideLabels = new SideLabels();
  }

  add(corpus: string, gold: Gold): void {
    const { text, tags, spans } = gold;
    this.sentences += text.bounds.length - 1;
    this.words += tags.length;
    this.mentions += spans.length;
    this.sideLabels?.add(gold);
    for (const tag of tags) this.#tags.add(tag);
    const counts = this.#corpora.get(corpus) ?? { mentions: 0, zeros: 0, singletons: 0 };
    this.#corpora.set(corpus, counts);
    for (const { zero, source } of spans) {
      if (zero) this.#relations.add(zero.relation);
      counts.mentions++;
      counts.zeros += Number(Boolean(zero));
      counts.singletons += Number(source?.entity.mentions.length === 1);
    }
  }

  /** Appends the data's tags, relations and corpus traits to a configuration's lists. Known entries keep their ids. */
  extend(config: CorPipeConfig): CorPipeConfig {
    const extend = (known: string[], found: Iterable<string>) => [...new Set([...known, ...[...found].sort()])];
    /** The corpora in which over one mention in a hundred is of that kind. Fewer may be annotation errors. */
    const having = (kind: "zeros" | "singletons", has = true) =>
      [...this.#corpora].flatMap(([corpus, counts]) => (counts[kind] > counts.mentions / 100 === has ? [corpus] : []));
    return {
      ...config,
      tags: extend(config.tags, this.#tags),
      relations: extend(config.relations, this.#relations),
      withZeros: extend(config.withZeros, having("zeros")),
      withoutSingletons: extend(config.withoutSingletons, having("singletons", false)),
    };
  }
}
