import type { Document } from "../../core/document.js";
import { locate } from "../../core/errors.js";
import { sum } from "../../core/sum.js";
import { compare, type Side } from "./comparison.js";
import { type Counts, type Scores, scoresOf } from "./counts.js";
import { checkFit, placeOf } from "./fit.js";
import { matchFor, noticeOfHeads } from "./heads.js";
import { metrics } from "./metrics.js";
import { type Match, type ScoreOptions, type ScoreSettings, withDefaults } from "./options.js";

/** Scores a corpus one pair of documents at a time. It keeps their counts, and nothing of their text. */
export class Scorer {
  readonly settings: ScoreSettings;
  readonly documents: { id: string | undefined; counts: Counts; match: Match }[] = [];
  readonly #warned = new Set<string>();

  /** @param warn Hears of the first case of each oddity that bears on the scores. */
  constructor(
    options: ScoreOptions = {},
    private readonly warn?: (message: string) => void,
  ) {
    this.settings = withDefaults(options);
  }

  /**
   * Throws a UdcorefError at the first difference between the two texts.
   * @param compared The responses whose scores will stand side by side, this one among them.
   */
  add(key: Document, response: Document, compared: readonly Document[] = [response]): void {
    checkFit(key, response);
    const match = matchFor(this.settings, key, compared);
    const comparison = compare(key, response, { ...this.settings, match });
    const counts: Counts = {};
    for (const metric of this.settings.metrics) counts[metric] = metrics[metric](comparison);
    this.documents.push({ id: key.id, counts, match });

    this.#warnOnce("heads", () => noticeOfHeads(this.settings, key, compared));
    this.#warnOnce("key's span", () => findSharedExtent(key, comparison.key));
    this.#warnOnce("response's span", () => findSharedExtent(response, comparison.response));
    if (comparison.confusesZeros && !this.settings.correctZeros) {
      this.#warnOnce("zeros", () => locate(CONFUSED_ZEROS, placeOf(response)));
    }
  }

  #warnOnce(oddity: string, find: () => string | undefined): void {
    const message = this.warn && !this.#warned.has(oddity) ? find() : undefined;
    if (message === undefined) return;
    this.#warned.add(oddity);
    this.warn?.(message);
  }

  /** Whether any document was matched exactly for want of heads. */
  get lacksHeads(): boolean {
    return this.documents.some(({ match }) => match !== this.settings.match);
  }

  get scores(): Scores {
    return scoresOf(
      this.documents.map(({ counts }) => counts),
      this.settings.metrics,
    );
  }
}

const CONFUSED_ZEROS =
  "zeros are numbered differently from the key's, and the official scorer confuses them. These are its figures; " +
  "for corrected ones, give --correct-zeros (in Evaluate, correct_zeros=1).";

function findSharedExtent({ source }: Document, { clusters, holders }: Side): string | undefined {
  if (holders.size === sum(clusters, ({ length }) => length)) return undefined;
  for (const [id, places] of holders) {
    if (places.length < 2) continue;
    const [first, second] = places.map((place) => clusters[place].find((extent) => extent.id === id)?.mention);
    const names = first?.entity.id && second?.entity.id ? ` (${first.entity.id} and ${second.entity.id})` : "";
    const message = `one span is a mention of two entities${names}. Both are counted, but a metric that looks the span up finds only the later entity.`;
    return locate(
      message,
      second?.origin ?? (source && { file: source.file, line: first?.sentence.lineOf(first.first) }),
    );
  }
  return undefined;
}
