import { UsageError } from "../../core/errors.js";
import { calibrator } from "../common/calibration.js";
import { Engine, type Piece } from "../common/engine.js";
import { checkNetwork } from "../common/manifest.js";
import { type Member, type PredictOptions, type Predictor, predictEach } from "../common/predictor.js";
import { annotate, compareSpans, givenSpans, type Span, spansIn } from "../common/spans.js";
import { styleOf } from "../common/styles.js";
import { splitStates } from "../encoders/encoder.js";
import type { Feeds } from "../nn/ops.js";
import type { Dense } from "../nn/weights.js";
import { type Chunk, checkSegment, readChunks } from "./chunks.js";
import { type EntityRankingConfig, languageId, PAPER } from "./config.js";
import { EntityMemory } from "./memory.js";
import { entityRankingNetwork, type Network } from "./network.js";
import { best, candidatesOf, embedFeeds, proposeFeeds, readingOrder } from "./proposal.js";

/** The mentions that meet the memory together. */
const MENTIONS = 24;

/** An ensemble averages its members' span scores, and their distributions over the entities. */
export function createPredictor(members: Member[], options: PredictOptions): Predictor {
  const [{ manifest, encoder }] = members;
  const config = configure(members[0], options);
  const network = entityRankingNetwork(config, encoder);
  const run = (graph: keyof Network, feeds: (member: number) => Feeds) =>
    Promise.all(members.map((member, i) => member.run(graph, network[graph], feeds(i))));
  const link = async (feeds: (member: number) => Feeds) => (await run("link", feeds)).map(({ scores }) => scores);

  async function propose(chunk: Chunk, read: Feeds[]): Promise<Span[]> {
    const feeds = proposeFeeds(chunk, config);
    const all = (await run("propose", (member) => ({ ...feeds, ...read[member] }))).map(({ scores }) => scores.data);
    const scores = all[0].map((_, cell) => all.reduce((sum, data) => sum + data[cell] / all.length, config.bonus));
    const positive = candidatesOf(chunk, config).filter(({ cell }) => scores[cell] > 0);
    return best(positive, scores, chunk, config);
  }

  async function resolve(chunk: Chunk, states: Dense[], memory: EntityMemory, language: number, given?: Span[]) {
    const read = await run("read", (member) => ({ states: states[member] }));
    const spans = given ? spansIn(given, chunk.start, chunk.end).sort(readingOrder) : await propose(chunk, read);
    for (let next = 0; next < spans.length; next += MENTIONS) {
      const some = spans.slice(next, next + MENTIONS);
      const feeds = embedFeeds(chunk, some, language, config);
      const firsts = some.map(({ start }) => chunk.first(start));
      await memory.read(some, firsts, await run("embed", (member) => ({ ...feeds, ...read[member] })));
    }
  }

  const engine = new Engine<Piece & { resolve(states: Dense[]): Promise<void> }>(members[0], async (batch, turn) => {
    const groups = batch.map(({ windows }) => windows);
    const states = await Promise.all(
      members.map(async (member) => splitStates(await member.encode(groups.flat()), groups)),
    );
    await turn;
    for (const [i, piece] of batch.entries()) await piece.resolve(states.map((ofMember) => ofMember[i]));
  });

  return predictEach(async (document, signal) => {
    const { text, chunks } = await readChunks(document, config, encoder);
    const style = styleOf(manifest, document, options);
    const calibrate = calibrator(manifest, style);
    const memory = new EntityMemory(link, (p) => calibrate(p) >= (options.threshold ?? 0), signal);
    const given = options.mentions === "given" ? givenSpans(text) : undefined;
    const pieceOf = (chunk: Chunk) => ({
      windows: [chunk.window],
      // The other documents of the batch go on.
      resolve: (states: Dense[]) =>
        resolve(chunk, states, memory, languageId(config, style.corpus), given).catch((error) => {
          if (!signal?.aborted) throw error;
        }),
    });
    await engine.run(document, chunks.length, (index) => pieceOf(chunks[index]), signal);
    signal?.throwIfAborted();

    const spans = memory.found.map((span) => ({ ...span, probability: calibrate(span.probability) }));
    const singletons = options.singletons ?? (Boolean(given) || !config.withoutSingletons.includes(style.corpus ?? ""));
    annotate(text, spans.sort(compareSpans), singletons);
  });
}

/** The stored configuration, with what the user may change for prediction. */
function configure({ manifest, encoder }: Member, options: PredictOptions): EntityRankingConfig {
  const refused = {
    "depth=": options.depth !== undefined,
    "decoding=": options.decoding,
    "memory=": options.memory !== undefined,
    "columns=": options.columns,
    "cast=": options.cast !== undefined,
    "zeros=predict": options.zeros === "predict",
  };
  for (const [name, given] of Object.entries(refused))
    if (given) throw new UsageError(`${name} is for CorPipe models, and this one ranks entities. Leave it out.`);
  checkNetwork(manifest, PAPER);
  const stored = manifest.network as EntityRankingConfig;
  const config = { ...stored, segment: options.segment ?? stored.segment, bonus: options.bonus ?? stored.bonus };
  checkSegment(config, encoder);
  return config;
}
