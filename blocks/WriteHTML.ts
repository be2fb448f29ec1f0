import type { Document } from "../src/core/document.js";
import { UdcorefError, UsageError } from "../src/core/errors.js";
import { onePer } from "../src/core/memo.js";
import { type Context, defineBlock } from "../src/pipeline/blocks/block.js";
import { defineWriter, type Outputs } from "../src/pipeline/blocks/writer.js";
import { findSources } from "../src/pipeline/files/find-sources.js";
import type { Source } from "../src/pipeline/files/source.js";
import { readScored } from "../src/scoring/documents.js";
import { alignMentions } from "../src/scoring/metrics/alignment.js";
import { scoresOf } from "../src/scoring/metrics/counts.js";
import { checkFit, unpaired } from "../src/scoring/metrics/fit.js";
import { CONLL_METRICS, MATCHES } from "../src/scoring/metrics/options.js";
import { Scorer } from "../src/scoring/metrics/scorer.js";
import { pageOf } from "../src/views/html/page.js";
import { Report } from "../src/views/html/report.js";

/** The documents of `gold=` and `baseline=` for each document of a run. */
const othersOf = onePer(() => new WeakMap<Document, { gold?: Document; baseline?: Document }>());

/** Hands out the documents of `gold=` or `baseline=`. If they do not fit the input, the message names their file. */
function companions(role: "gold" | "baseline", sources: Source[], context: Context) {
  const documents = readScored(sources, false, context)[Symbol.asyncIterator]();
  const roles = { key: "input", response: role };
  return {
    async next(input: Document): Promise<Document> {
      const { done, value } = await documents.next();
      if (done) {
        const missing = input.id === undefined ? "does" : `reaches document "${input.id}"`;
        const message = `the ${role} ends before the input ${missing}. Both must have the same documents, in the same order.`;
        throw new UdcorefError(message, { file: sources[sources.length - 1].name });
      }
      checkFit(input, value, roles);
      return value;
    },
    async end(): Promise<void> {
      const { done, value } = await documents.next();
      if (!done) throw unpaired("response", value, roles);
    },
    close: async () => void (await documents.return?.()),
  };
}

const writer = defineWriter({
  name: "WriteHTML",
  extension: "html",
  description:
    "Writes one self-contained page that shows the chains, or, given gold, the errors. The flag -H adds it.\n\n" +
    "The gold comes from `gold=`, or else is the coreference that CorefPredict found in its input.",
  parameters: {
    gold: {
      type: "array",
      items: { type: "string" },
      description: "The CoNLL-U files that hold the right answers, for the same documents in the same order.",
    },
    baseline: {
      type: "array",
      items: { type: "string" },
      description:
        "The CoNLL-U files of a second system, for the same documents. The page then shows which of its errors are fixed, and which errors are new.",
    },
    errors: { type: "boolean", default: true, description: "Show the errors where there is gold." },
    match: {
      type: "string",
      enum: MATCHES,
      description: "How predicted mentions are matched with gold ones, as in Evaluate.",
    },
    singletons: {
      type: "boolean",
      default: false,
      description: "Also show, and count, entities that are mentioned only once.",
    },
  },
  open(options, context) {
    const { match, singletons, errors } = options;
    const report = new Report(singletons);
    const [ours, theirs] = [context.warn, undefined].map(
      (warn) => new Scorer({ match, singletons, metrics: CONLL_METRICS }, warn),
    );
    function compare(scorer: Scorer, gold: Document, document: Document, compared: Document[]) {
      scorer.add(gold, document, compared);
      const { counts, match } = scorer.documents[scorer.documents.length - 1];
      const alignment = alignMentions(gold, document, { match, singletons: true });
      return { gold, alignment, conll: scoresOf([counts], CONLL_METRICS).conll ?? 0 };
    }
    return {
      format(document) {
        const { gold = document.gold, baseline } = othersOf(options).get(document) ?? {};
        if (!gold || !errors) report.add(document);
        else {
          const compared = baseline ? [document, baseline] : [document];
          const comparison = compare(ours, gold, document, compared);
          report.add(
            document,
            comparison,
            baseline && { document: baseline, comparison: compare(theirs, gold, baseline, compared) },
          );
        }
        return [];
      },
      footer: () =>
        pageOf(report, { system: ours.scores.conll, baseline: theirs.scores.conll, lacksHeads: ours.lacksHeads }),
    };
  },
});

const { name, description, scope, parameters, writesStdout, writesFile } = writer;

export const WriteHTML = defineBlock({
  ...{ name, description, scope, parameters, writesStdout, writesFile },
  async start(options, context) {
    if (options.baseline && !options.errors) {
      throw new UsageError("WriteHTML: baseline= compares errors, which errors=0 hides. Leave one of them out.");
    }
    async function open(role: "gold" | "baseline", files?: string[]) {
      const sources = files && (await findSources(files, { extensions: ["conllu"] }, context));
      return sources && companions(role, sources, context);
    }
    const [keys, baselines] = [await open("gold", options.gold), await open("baseline", options.baseline)];
    return { options, keys, baselines, hasGold: false, outputs: (await writer.start?.(options, context)) as Outputs };
  },
  async process(document, state) {
    const { options, keys, baselines, outputs } = state;
    const others = { gold: await keys?.next(document), baseline: await baselines?.next(document) };
    state.hasGold ||= Boolean(others.gold ?? document.gold);
    othersOf(options).set(document, others);
    await outputs.write(document);
  },
  async end({ keys, baselines, hasGold, outputs }) {
    await keys?.end();
    await baselines?.end();
    if (baselines && !hasGold) throw new UdcorefError("WriteHTML: baseline= needs the right answers too. Give gold=.");
    await outputs.end();
  },
  async dispose({ keys, baselines }) {
    await keys?.close();
    await baselines?.close();
  },
});
