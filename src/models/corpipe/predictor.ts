import { setImmediate } from "node:timers/promises";
import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import type { Dense } from "../../runtime/weights.js";
import { calibrated } from "../calibration.js";
import { lengthOf } from "../encoders/encoder.js";
import { corpusOf, type Member, type PredictOptions, type Predictor } from "../predictor.js";
import { annotate, distinct, type Resolved, type Span, spansIn, spansOf } from "../spans.js";
import type { Passage, Text } from "../text.js";
import type { CorPipeConfig } from "./config.js";
import { Memory, resolved } from "./memory.js";
import { findZeros, merge, spanFinder } from "./mentions.js";
import { corPipeNetwork } from "./network.js";
import { linkSpans, type Reading, tagFeeds } from "./stages.js";
import { passagesOf, readText, type Windowing, windowsOf } from "./windows.js";
import { hasColumns, quotesOf } from "./words.js";

/** A document on its way. */
interface Job {
  text: Text;
  windowing: Windowing;
  reading: Reading;
  /** Spans that the input settles: its zeros, or under `mentions=given` all. */
  given: Span[];
  predictsZeros: boolean;
  found: Resolved[];
}

/** An ensemble averages its members' distributions at every step. */
export function createPredictor(members: Member[], options: PredictOptions): Predictor {
  const [{ manifest, encoder, weights }] = members;
  const config = configure(members[0], options);
  const crf = config.decoding.startsWith("crf");
  if (crf && members.length > 1) throw new UsageError("Models with a CRF cannot be ensembled. Name one of them.");
  const findSpans = spanFinder(config, crf ? weights.read("crf.transitions").data : undefined);
  const network = corPipeNetwork(config, encoder, manifest.corpora.length);

  async function open(document: Document): Promise<Job> {
    const corpus = corpusOf(manifest, document, options);
    if (config.zeros === "joint" && options.mentions !== "given") dropEmptyNodes(document);
    const windowing = { config, encoder, corpus, packed: options.mode === "fast" };
    const text = await readText(document, windowing);
    const hasEmptyNodes = document.sentences.some(({ nodes, words }) => nodes.length > words.length);
    const wanted =
      options.zeros === "predict" ||
      (options.zeros !== "given" && (config.zeros === "joint" || config.withZeros.includes(corpus ?? "")));
    const canPredict = config.zeros !== "items" && config.relations.length > 1;
    const given =
      options.mentions === "given" ? distinct(spansOf(text, document.mentions)) : spansOf(text, [], () => canPredict);
    const reading: Reading = {
      config,
      memory: new Memory(config),
      quotes: quotesOf(text),
      corpus: manifest.corpora.indexOf(corpus ?? "") + 1,
      columns: false,
      speakers: true,
      accept: (probability) => calibrated(probability, manifest.calibration) >= (options.threshold ?? 0),
    };
    const predictsZeros = wanted && canPredict && !hasEmptyNodes && options.mentions !== "given";
    return {
      text,
      windowing,
      reading,
      given: canPredict ? given : given.filter(({ zero }) => !zero),
      predictsZeros,
      found: [],
    };
  }

  async function resolve(job: Job, passage: Passage, states: Dense[]): Promise<void> {
    const given = spansIn(job.given, passage.start, passage.end);
    const zeros = config.zeros === "joint" || job.predictsZeros || given.some(({ zero }) => zero);
    const reading = { ...job.reading, columns: config.columns && hasColumns(passage) };
    const [graph, feeds] = [network.tag({ zeros, columns: reading.columns }), tagFeeds(passage, reading)];
    const tagged = await Promise.all(
      members.map((member, i) => member.run(`tag ${zeros} ${reading.columns}`, graph, { ...feeds, states: states[i] })),
    );
    const all = (name: string) => tagged.map((outputs) => outputs[name]);

    const spans = merge(
      given,
      options.mentions === "given" ? [] : findSpans(passage, all("tags")),
      job.predictsZeros ? findZeros(passage, all("relations"), config) : [],
    );
    if (!spans.length) return;
    const stages = linkSpans(passage, spans, states, all("rows"), reading);
    let step = stages.next();
    while (!step.done) {
      const { graph, feeds } = step.value;
      step = stages.next(await Promise.all(members.map((member, i) => member.run(graph, network[graph], feeds(i)))));
    }
    for (const mention of step.value.candidates.slice(step.value.own)) {
      job.found.push({ ...resolved(mention), probability: calibrated(mention.probability ?? 0, manifest.calibration) });
    }
  }

  return {
    async predict(documents, signal) {
      const jobs: Job[] = [];
      for (const document of documents) jobs.push(await open(document));
      const queue = jobs.flatMap((job) => passagesOf(job.text, job.windowing).map((passage) => ({ job, passage })));
      for (let next = 0; next < queue.length; ) {
        const [first, groups] = [next, []] as [number, ReturnType<typeof windowsOf>[]];
        for (let size = 0; next < queue.length && size <= members[0].budget; next++) {
          groups.push(windowsOf(queue[next].passage, queue[next].job.windowing));
          size += groups[next - first].reduce((sum, window) => sum + lengthOf(window), 0);
        }
        const states = await Promise.all(members.map((member) => member.encode(groups)));
        for (const [i, { job, passage }] of queue.slice(first, next).entries()) {
          await setImmediate(); // inference blocks, and a server has others to answer
          signal?.throwIfAborted();
          await resolve(
            job,
            passage,
            states.map((ofMember) => ofMember[i]),
          );
        }
      }
      for (const { text, found, windowing } of jobs) {
        annotate(
          text,
          found,
          options.singletons ??
            (options.mentions === "given" || !config.withoutSingletons.includes(windowing.corpus ?? "")),
        );
      }
    },
  };
}

function dropEmptyNodes(document: Document): void {
  for (const sentence of document.sentences) sentence.removeEmptyNodes();
}

/** The stored configuration, with what the user may change for prediction. */
function configure({ manifest, encoder }: Member, options: PredictOptions): CorPipeConfig {
  const stored = manifest.network as CorPipeConfig;
  const { segment = stored.segment, depth = stored.depth, memory = stored.memory, bonus = stored.bonus } = options;
  if (options.segment && stored.window !== "sentence")
    throw new UsageError("segment= is for models with CorPipe's sentence window, and this one has none. Leave it out.");
  const longest = encoder.pretrained?.maxLength ?? Infinity;
  if (stored.window === "sentence" && segment > longest)
    throw new UsageError(`segment=${segment} is more than this encoder can read. Give at most ${longest}.`);
  if (options.columns && !stored.columns)
    throw new UsageError("This model was not trained to read UD columns. Leave columns= out.");
  if (options.zeros === "predict" && stored.relations.length < 2)
    throw new UsageError("This model was not trained to predict zeros. Leave zeros= out.");
  return {
    ...stored,
    segment,
    depth,
    memory,
    bonus,
    decoding: options.decoding === "greedy" && !stored.decoding.startsWith("crf") ? "greedy" : stored.decoding,
    columns: Boolean(options.columns),
  };
}
