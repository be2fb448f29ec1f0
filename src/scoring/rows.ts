import { fixed } from "../core/decimal.js";
import type { ScoreSettings } from "./metrics/options.js";
import type { CorpusScores, ScoreReport } from "./summary.js";
import type { Row } from "./table.js";

export interface System {
  name: string;
  report: ScoreReport;
}

/** For each corpus and each average, a row for each system. */
export function scoreRows(systems: System[], settings: ScoreSettings): Row[] {
  const rowsOf = (corpus: string | undefined, figures: (report: ScoreReport) => Row["figures"]) =>
    systems.map(({ name, report }) => ({
      labels: { corpus, system: systems.length > 1 ? name : undefined },
      figures: figures(report),
    }));
  const [{ report: first }] = systems;
  // The scores at a report's top are its macro average, and the bootstrap of that is there too.
  const overall = (report: ScoreReport) => figuresOf(report, settings);
  if (!first.corpora) return rowsOf(undefined, overall);
  const zero = ({ zeroWhereAnnotated }: ScoreReport) => ({ zero: percent(zeroWhereAnnotated?.f1 ?? 0) });
  return [
    ...Object.keys(first.corpora).flatMap((name) =>
      rowsOf(name, ({ corpora }) => figuresOf(corpora?.[name] ?? {}, settings)),
    ),
    ...rowsOf("macro average", overall),
    ...(first.zeroWhereAnnotated ? rowsOf("macro, with zeros", zero) : []),
    ...rowsOf("micro average", ({ micro = {} }) => figuresOf(micro, settings)),
  ];
}

/** For each corpus, the rows of its documents, if those were scored. */
export function documentRows(systems: System[], settings: ScoreSettings): Row[][] {
  const corpora = systems[0].report.corpora;
  const tables = (corpora ? Object.keys(corpora) : [undefined]).map((corpus) => {
    const lists = systems.map(
      ({ report }) => (corpus === undefined ? report : report.corpora?.[corpus])?.documents ?? [],
    );
    return lists[0].flatMap(({ id }, index) =>
      systems.map(({ name }, at) => ({
        labels: { corpus, system: systems.length > 1 ? name : undefined, document: id ?? `#${index + 1}` },
        figures: figuresOf(lists[at][index], settings),
      })),
    );
  });
  return tables.filter(({ length }) => length > 0);
}

/** The F1 of each metric, the CoNLL score, its variants, and its difference from the baseline's. */
function figuresOf(scores: CorpusScores, { metrics }: ScoreSettings): Row["figures"] {
  const { conll, variants, significance } = scores;
  const shares = [
    ...metrics.map((metric) => [metric, scores[metric]?.f1 ?? 0] as const),
    ...Object.entries({ ...(conll === undefined ? {} : { CoNLL: conll }), ...variants }),
  ];
  const figures = Object.fromEntries(shares.map(([name, value]) => [name, percent(value)]));
  if (!significance) return figures;
  const [difference, low, high] = [significance.difference, ...significance.interval].map(signed);
  return { ...figures, difference, low, high, p: Number(significance.p.toPrecision(2)) };
}

export function percent(value: number): string {
  return fixed(value, 2);
}

export function signed(value: number): string {
  return `${value < 0 ? "-" : "+"}${percent(Math.abs(value))}`;
}
