// The program of a job process. Its argument is a `Setup`; it then takes a `Job` at a time, and sends `Report`s.
import { Writable } from "node:stream";
import { createCatalogue } from "../../blocks/index.js";
import { UsageError } from "../core/errors.js";
import { completeContext } from "../pipeline/blocks/context.js";
import { resolveOptions } from "../pipeline/blocks/parameters.js";
import { messageOf } from "../pipeline/files/failures.js";
import type { BlockGroup, Job, JobOutcome, JobReport, Notice, ProcessSetup } from "../pipeline/jobs/job.js";
import { pack, unpack } from "../pipeline/jobs/wire.js";
import { BlockStage, chain, disposeAll, isIndependent } from "../pipeline/running/stage.js";

/** A worker serves several runs in turn, and each may hold a model. */
const GROUPS_KEPT = 4;

const setup: ProcessSetup = JSON.parse(process.argv[2]);
const started = new Map<string, BlockStage[]>();
const catalogue = await createCatalogue();
let notices: Notice[] = [];

const send = (report: JobReport) => void process.send?.(report, () => {});
const context = completeContext({
  threads: setup.threads,
  info: (text) => void notices.push(["info", text]),
  warn: (text) => void notices.push(["warn", text]),
  report: (text) => void notices.push(["report", text]),
  stdout: new Writable({
    write(chunk, _, done) {
      notices.push(["stdout", String(chunk)]);
      done();
    },
  }),
  progress: (label, total) => ({
    update: (done, note) => send({ status: "progress", label, total, done, note }),
    stop: () => send({ status: "progress", label }),
  }),
});

async function start({ key, blocks }: BlockGroup): Promise<BlockStage[]> {
  const stages: BlockStage[] = [];
  if (started.size === GROUPS_KEPT && setup.foreign) await stop([...started.keys()][0]);
  started.set(key, stages);
  for (const plugin of setup.plugins) await catalogue.addPlugin(plugin);
  for (const { name, options, fingerprint } of blocks) {
    if (!catalogue.nameOf(name)) throw new Error(`It has no block ${name}. Start it with the block's --plugin.`);
    const block = await catalogue.get(name);
    const step = { block, options: setup.foreign ? resolveOptions(block, options) : options };
    if (!isIndependent(step)) throw new Error(`${name} sees the whole corpus, so it cannot run in a job.`);
    if (setup.foreign && fingerprint !== (await block.fingerprint?.(step.options, context))) {
      throw new Error(`Its ${name} has another model than the coordinator's. Copy the same files to both.`);
    }
    stages.push(await BlockStage.start(step, context));
  }
  return stages;
}

async function stop(key: string): Promise<void> {
  const stages = started.get(key) ?? [];
  started.delete(key);
  await disposeAll(stages).catch(() => {});
}

async function perform({ group, documents }: Job): Promise<JobOutcome> {
  let stages: BlockStage[];
  try {
    stages = started.get(group.key) ?? (await start(group));
  } catch (error) {
    await stop(group.key);
    return { status: "refused", message: messageOf(error), isUsage: error instanceof UsageError };
  }
  try {
    const results = [];
    const input = unpack(documents);
    for await (const document of chain(stages, input.documents)) results.push(document);
    const outcome = { status: "done", documents: pack(results, input.lines).text, notices } as const;
    notices = [];
    return outcome;
  } catch (error) {
    notices = notices.filter(([kind]) => kind === "info" || kind === "warn");
    // Documents that a block still holds must not come out with the next job's.
    try {
      for (const stage of stages) await stage.flush();
    } catch {
      await stop(group.key);
    }
    return { status: "failed", message: messageOf(error) };
  }
}

let turn = Promise.resolve();
process.on("message", (job: Job) => {
  turn = turn.then(() => perform(job)).then(send);
});
// Ctrl-C reaches every process of the terminal, and ending this one is up to its parent.
process.on("SIGINT", () => {});
process.on("disconnect", async () => {
  for (const key of [...started.keys()]) await stop(key);
  process.exit();
});
