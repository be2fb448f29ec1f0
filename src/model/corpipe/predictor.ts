import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { languageOf } from "../../lang/languages.js";
import { Engine, type Piece } from "../common/engine.js";
import { withTightHeap } from "../common/heap.js";
import type { Passage } from "../common/items.js";
import { argmax, joinFeeds, meanScores, meanSoftmax, rowsOf } from "../common/numbers.js";
import { type Member, type PredictOptions, type Predictor, predictEach } from "../common/predictor.js";
import { annotate, resolved, type Span, spansIn } from "../common/spans.js";
import { weighSupport } from "../common/support.js";
import type { Feeds, Graph } from "../nn/ops.js";
import type { Dense } from "../nn/weights.js";
import { SLOTS } from "./config.js";
import { bridge, gapsOf } from "./gaps.js";
import { findZeros, merge, spanFinder } from "./mentions.js";
import { corPipeNetwork, type Needs } from "./network.js";
import { configure, openResolution, type Resolution } from "./resolution.js";
import { decide, embedSpans, type Outputs, openBallot, type Stage, type Tagged, tagFeeds } from "./stages.js";
import { antecedentsOf, scoreWave, wavesOf, weighLinks } from "./waves.js";
import { passagesOf, windowsOf } from "./windows.js";
import { hasColumns } from "./words.js";

interface Part extends Piece {
  resolution: Resolution;
  passage: Passage;
  /** Whether UD columns are read. */
  kind: boolean;
}

/** An ensemble averages its members' distributions at every step. */
export function createPredictor(members: Member[], options: PredictOptions): Predictor {
  const [{ manifest, encoder, weights }] = members;
  const config = configure(members[0], options);
  const crf = config.decoding.startsWith("crf");
  if (crf && members.length > 1) throw new UsageError("Models with a CRF cannot be ensembled. Name one of them.");
  const findSpans = spanFinder(config, crf ? weights.read("crf.transitions").data : undefined);
  const network = corPipeNetwork(config, encoder, manifest.corpora.length);
  const gaps = members.map((member) => gapsOf(member.manifest, member.encoder.width));
  const onlyBest = options.mode === "fast" && members.length === 1;

  const tagger = (needs: Needs) => [`tag ${needs.zeros} ${needs.columns}`, network.tag(needs)] as const;
  for (const member of members) {
    member.prepare?.(...tagger({ zeros: config.zeros === "joint", columns: false }), ["rows"]);
    member.prepare?.("embed", network.embed, ["mentions"]);
    if (onlyBest && !config.rerank) member.prepare?.("linkBest", network.linkBest);
  }

  /** Finds a passage's spans, and its words' parts of speech, in the batch's scores from `firstWord` on. */
  function decode({ resolution, passage }: Part, tagged: Outputs[], firstWord: number): Span[] {
    const { from, start, end, text } = passage;
    const own = (name: string, rowsAWord = 1) =>
      tagged.map((outputs) => rowsOf(outputs[name], firstWord * rowsAWord, (end - from) * rowsAWord));
    const { classes } = config;
    if (classes) {
      const scores = meanScores(own("classes"));
      const punctuation = classes.indexOf("PUNCT");
      for (let item = start; item < end; item++) {
        const [word, row] = [text.items[item], (item - from) * classes.length];
        // The full stop of "Mr." misleads the tagger now and then.
        if (punctuation > 0 && /^\p{L}/u.test(word.form)) scores[row + punctuation] = -Infinity;
        word.wordClass = classes[1 + argmax(scores, row + 1, classes.length - 1)];
      }
    }
    const { context, bonus, certaintyPower } = resolution;
    return merge(
      spansIn(resolution.given, start, end),
      options.mentions === "given"
        ? []
        : findSpans(passage, own("tags"), context.extraBonus, bonus, certaintyPower !== 0),
      resolution.predictsZeros ? findZeros(passage, own("relations", SLOTS), config) : [],
    );
  }

  function* link(batch: Part[], found: Span[][], states: Dense[], rows: Dense[]): Stage<void> {
    const tagged = batch.map(({ resolution: { context }, passage }, i): Tagged => {
      const before = found.filter(
        (_, j) => j < i && batch[j].passage.text === passage.text && batch[j].passage.end > passage.from,
      );
      const overlap = [
        ...context.memory.spansFrom(passage.from),
        ...before.flat().filter(({ start }) => start >= passage.from),
      ];
      return { passage, context, spans: found[i], overlap };
    });
    const { outputs, passages } = yield* embedSpans(tagged, rows);
    const labels = config.types?.length ?? 0;
    const types = outputs[0].types && meanSoftmax(outputs.map(({ types }) => types));
    const parts = passages.map((embedded, i) => ({ ...embedded, resolution: batch[i].resolution }));
    for (const wave of wavesOf(parts, config)) {
      const ballots = wave.map(openBallot);
      const scored = yield* scoreWave(ballots, config, outputs, states, onlyBest);
      wave.forEach(({ resolution, context, firstRow }, i) => {
        weighLinks(ballots[i], scored[i], resolution.linkBonus, resolution.certaintyPower);
        decide(ballots[i], scored[i], context);
        ballots[i].candidates.slice(ballots[i].own).forEach(({ span, cluster, probability }, row) => {
          const found = resolved(span, cluster, resolution.calibrate(probability));
          found.types = types?.slice((firstRow + row) * labels, (firstRow + row + 1) * labels);
          found.antecedents = antecedentsOf(ballots[i], scored[i], row);
          found.order = resolution.found.length;
          resolution.found.push(found);
        });
      });
    }
  }

  async function resolve(batch: Part[], turn: Promise<unknown>): Promise<void> {
    const onDevice: Dense[] = [];
    const run = async (name: string, graph: Graph, feeds: (member: number) => Feeds, keep?: string[]) => {
      const outputs = await Promise.all(members.map((member, i) => member.run(name, graph, feeds(i), keep)));
      onDevice.push(...outputs.flatMap(Object.values).filter(({ release }) => release));
      return outputs;
    };
    const windows = batch.flatMap((part) => part.windows);
    const encode = async (member: Member, i: number) => {
      let states = await member.encode(windows, true);
      onDevice.push(states);
      for (const [style, gap] of gaps[i]) {
        if (!batch.some(({ resolution }) => resolution.bridged === style)) continue;
        ({ states } = await member.run("bridge", bridge, { ...gap, states, chosen: wordsIn(batch, style) }, [
          "states",
        ]));
        onDevice.push(states);
      }
      return states;
    };
    try {
      const states = await Promise.all(members.map(encode));
      const needs = { zeros: config.zeros === "joint" || batch.some(hasZeros), columns: batch[0].kind };
      const words = joinFeeds(
        batch.map(({ passage, resolution }) => tagFeeds(passage, { ...resolution.context, columns: needs.columns })),
      );
      const tagged = await run(...tagger(needs), (i) => ({ ...words, states: states[i] }), ["rows"]);

      const found: Span[][] = [];
      let firstWord = 0;
      for (const part of batch) {
        found.push(decode(part, tagged, firstWord));
        firstWord += part.passage.end - part.passage.from;
      }
      if (found.every(({ length }) => length === 0)) return;
      await turn;
      const stages = link(
        batch,
        found,
        states,
        tagged.map(({ rows }) => rows),
      );
      for (let step = stages.next(); !step.done; ) {
        const { graph, feeds, keep } = step.value;
        step = stages.next(await run(graph, network[graph], feeds, keep));
      }
    } finally {
      for (const output of onDevice) output.release?.();
    }
  }

  const engine = new Engine(members[0], resolve);

  return predictEach(async (document: Document, signal) => {
    const resolution = await openResolution(document, members[0], config, options);
    const { text, windowing, found: spans, style, calibrate } = resolution;
    const passages = passagesOf(text, windowing);
    const partOf = (passage: Passage) => ({
      resolution,
      passage,
      windows: windowsOf(passage, windowing),
      kind: config.columns && hasColumns(passage),
    });
    await engine.run(document, passages.length, (index) => partOf(passages[index]), signal);
    const { types, linking } = config;
    const draft = { text, spans, types, linking, calibrate, style: style.corpus, isStyleNamed: style.isNamed };
    const isBetterAlone = config.withoutRules?.some((name) =>
      [style.name, style.corpus, languageOf(document)].includes(name),
    );
    const revised = withTightHeap(text.items.length, () =>
      options.rules?.revise({ ...draft, isBetterAlone, threshold: options.threshold ?? 0 }),
    );
    annotate(text, weighSupport(revised?.spans ?? spans, text.items), resolution.keepsSingletons, types);
    document.quotations = revised?.quotations;
  });
}

/** For each word of a batch, 1 if it is to be bridged in this style. */
function wordsIn(batch: Part[], style: string): Dense {
  const chosen = batch.flatMap(({ resolution, passage: { from, end } }) =>
    new Array<number>(end - from).fill(Number(resolution.bridged === style)),
  );
  return { data: Float32Array.from(chosen), shape: [chosen.length, 1] };
}

function hasZeros({ resolution: { predictsZeros, given }, passage: { start, end } }: Part): boolean {
  return predictsZeros || spansIn(given, start, end).some(({ zero }) => zero);
}
