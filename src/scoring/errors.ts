import { type Chain, Reading } from "../answer/chains.js";
import type { Mention } from "../core/entity.js";
import { completeContext } from "../pipeline/blocks/context.js";
import { findCorpora, pairsOf } from "./corpora.js";
import { alignMentions } from "./metrics/alignment.js";
import { Errors } from "./metrics/document-errors.js";
import { matchFor, noticeOfHeads } from "./metrics/heads.js";
import { withDefaults } from "./metrics/options.js";
import type { ScoreReportOptions } from "./score.js";

/** One thing that a response got wrong, with nothing filled in. An error of a whole entity is shown by its first mention. */
export const ERROR_COLUMNS = {
  corpus: "",
  system: "",
  document: "",
  sentence: "",
  /** The ids of the mention's first and last node. */
  nodes: "",
  error: "" as "missed" | "spurious" | "unlinked" | "mislinked" | "split" | "merged",
  /** Of the key's entity; for `spurious` and `merged`, of the response's. */
  entity: "",
  type: "",
  /** Pronoun, name, other or zero. */
  kind: "",
  mention: "",
  /** What the key has: the mention before this one in its entity, or the entities that were merged. */
  expected: "",
  /** What the response has: the same, or the pieces of a split entity. */
  found: "",
};

export type ErrorRow = typeof ERROR_COLUMNS;

/** The errors of one type of entity. `right` is the share of its key mentions that are neither missed, unlinked nor mislinked. */
export type TypeRow = Pick<ErrorRow, "corpus" | "system" | "type"> &
  Record<"mentions" | ErrorRow["error"] | "right", number>;

/** Every error of each response, in the order of the text, and their counts by type of entity. */
export async function findErrors(
  key: string,
  responses: string[],
  options: ScoreReportOptions,
): Promise<{ errors: ErrorRow[]; types: TypeRow[] }> {
  const context = completeContext(options);
  const settings = withDefaults(options);
  const errors: ErrorRow[] = [];
  const types = new Map<string, TypeRow>();
  const { corpora } = await findCorpora(key, responses, options, context);
  for (const corpus of corpora) {
    let count = 0;
    let notice: string | undefined;
    for await (const [gold, answers] of pairsOf(corpus, context)) {
      const document = gold.id ?? `#${count + 1}`;
      count++;
      const match = matchFor(settings, gold, answers);
      notice ??= noticeOfHeads(settings, gold, answers);
      for (const [at, response] of answers.entries()) {
        const origin = { corpus: corpus.name, system: responses[at] };
        const tallyOf = (type = "") => {
          const name = JSON.stringify([corpus.name, at, type]);
          const row = types.get(name) ?? { ...origin, type, ...NO_ERRORS };
          types.set(name, row);
          return row;
        };
        const alignment = alignMentions(gold, response, { ...settings, match, singletons: true });
        const predicted = new Reading(response);
        const found = new Errors(predicted, { gold, alignment, conll: 0 }, settings.singletons);
        for (const { entity } of found.verdicts.keys()) tallyOf(entity.type).mentions++;
        for (const row of rowsOf(found, predicted)) {
          errors.push({ ...origin, document, ...row });
          tallyOf(row.type)[row.error]++;
        }
      }
    }
    if (notice) context.warn(notice);
  }
  for (const row of types.values()) {
    row.right = row.mentions && 100 - (100 * (row.missed + row.unlinked + row.mislinked)) / row.mentions;
  }
  const rank = ({ corpus, system }: TypeRow) =>
    corpora.findIndex(({ name }) => name === corpus) * responses.length + responses.indexOf(system);
  return { errors, types: [...types.values()].sort((a, b) => rank(a) - rank(b) || b.mentions - a.mentions) };
}

const NO_ERRORS = { mentions: 0, missed: 0, spurious: 0, unlinked: 0, mislinked: 0, split: 0, merged: 0, right: 0 };

type Found = Omit<ErrorRow, "corpus" | "system" | "document">;

function rowsOf({ gold, verdicts, spurious, split, merged, comparison }: Errors, predicted: Reading): Found[] {
  const antecedents = new Map<Mention | undefined, Mention | undefined>(
    [...gold.chains, ...predicted.chains].flatMap(({ mentions }) =>
      mentions.map((mention, at) => [mention, mentions[at - 1]]),
    ),
  );
  const before = (mention?: Mention) => `${antecedents.get(mention) ?? ""}`;
  const list = (chains: Chain[]) => chains.map(({ mentions }) => mentions[0]).join(" | ");
  const rows: [Mention, Found][] = [];
  const add = (error: Found["error"], mention: Mention, side: Reading, expected: string, found: string) => {
    const { sentence, first, last, entity } = mention;
    const place = {
      sentence: sentence.id ?? `#${sentence.index + 1}`,
      nodes: first === last ? first.id : `${first.id}-${last.id}`,
    };
    const what = { entity: entity.id ?? "", type: entity.type ?? "", kind: side.names.kindOf(mention) };
    rows.push([mention, { ...place, error, ...what, mention: `${mention}`, expected, found }]);
  };
  for (const [mention, { outcome }] of verdicts) {
    if (outcome === "found" || outcome === "linked") continue;
    add(outcome, mention, gold, before(mention), before(comparison.alignment.get(mention)));
  }
  for (const mention of spurious.keys()) add("spurious", mention, predicted, "", before(mention));
  for (const { chain, pieces } of split) add("split", chain.mentions[0], gold, "", list(pieces));
  for (const { chain, pieces } of merged) add("merged", chain.mentions[0], predicted, list(pieces), "");
  return rows
    .sort(([a], [b]) => a.sentence.index - b.sentence.index || a.first.ord - b.first.ord)
    .map(([, row]) => row);
}
