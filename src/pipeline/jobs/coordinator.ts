import { randomUUID } from "node:crypto";
import { UdcorefError, UsageError } from "../../core/errors.js";
import { ownVersion } from "../../disk/version.js";
import type { Catalogue } from "../blocks/catalogue.js";
import type { Context } from "../blocks/context.js";
import { isDevice } from "../files/pending-file.js";
import { filesWritten, isIndependent, type Step } from "../running/stage.js";
import type { BlockGroup, Executor, Job, Notice } from "./job.js";
import { abortable } from "./job.js";
import { ProcessPool } from "./pool.js";
import { Rejects } from "./rejects.js";
import { ResumeFolder } from "./resume-folder.js";
import type { Scale } from "./scale.js";
import { JobStage } from "./stage.js";

/** Notices remembered so as not to repeat them. Those that every process gives come early. */
const NOTICES_KEPT = 1000;

/** The least input for which a process is started before its first job: about 2,000 words of plain text. */
const BYTES_A_PROCESS = 12_000;

/** Owns what a run's groups of document-scope blocks share: the executor, the resume folder and the rejects. */
export class Coordinator {
  readonly #told = new Set<string>();
  #executor?: Executor;
  #resumeFolder?: ResumeFolder;
  #rejects?: Rejects;
  #finished = false;
  #refused = false;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly context: Context,
    private readonly scale: Scale,
  ) {
    if (scale.jobs !== undefined && scale.queue !== undefined) {
      throw new UsageError('Give --jobs or --queue, not both. With a queue, --jobs belongs to "udcoref worker".');
    }
    if (!Number.isInteger(scale.jobs ?? 1) || (scale.jobs ?? 1) < 1)
      throw new UsageError("jobs must be a whole number from 1.");
  }

  /** The steps, with a stage in the place of each group. */
  async arrange(steps: Step[]): Promise<(Step | JobStage)[]> {
    const parts = await findGroups(steps, this.context);
    const groups = parts.filter((part) => "blocks" in part);
    if (!groups.length) {
      this.context.warn("No block in this pipeline can run in parallel, so there are no jobs to share out or resume.");
      return steps;
    }
    const outputs = [];
    for (const file of filesWritten(steps)) if (!(await isDevice(file))) outputs.push(file);
    const { resume = false, keepGoing, retries = 2 } = this.scale;
    if (resume && !outputs.length) throw new UsageError("--resume needs an output file. Give the writer files=.");

    const executor = await this.#connect();
    this.#executor = executor;
    if (outputs.length) {
      const work = JSON.stringify([ownVersion(), groups.map(({ blocks }) => blocks)]);
      // The user's own code may have changed, or may read files that have, and only the user knows.
      const runsOwnCode =
        this.catalogue.plugins.length > 0 || groups.some(({ blocks }) => blocks.some(({ name }) => name === "Eval"));
      const wish = resume ? "asked" : runsOwnCode ? "never" : "if-same";
      this.#resumeFolder = await ResumeFolder.open(outputs, work, wish, this.context);
    }
    if (keepGoing) this.#rejects = new Rejects(outputs[0], this.catalogue, this.context);
    const run = abortable(executor, this.context.signal);
    const warmUp = (job: Job) => executor.warmUp?.(job, Math.ceil((this.context.input?.total ?? 0) / BYTES_A_PROCESS));
    const services = { retries, rejects: this.#rejects, slots: () => executor.slots, run, warmUp, tell: this.#tell };
    const arranged = [];
    for (const part of parts) {
      if ("block" in part) arranged.push(part);
      else arranged.push(new JobStage(part, services, await this.#resumeFolder?.journal(groups.indexOf(part))));
    }
    return arranged;
  }

  async closeRejects(): Promise<void> {
    await this.#rejects?.close();
  }

  /** To call when the output is whole. Fails if documents are missing from it. */
  finish(): void {
    this.#finished = true;
    const { count = 0, files = [] } = this.#rejects ?? {};
    if (!count) return;
    const subject = count === 1 ? "1 document failed, and is" : `${count} documents failed, and are`;
    throw new UdcorefError(`${subject} in ${files.join(" and ")} instead of the output.`);
  }

  /** To call when the command itself is at fault, so that repeating it cannot help. */
  refuse(): void {
    this.#refused = true;
  }

  async dispose(): Promise<void> {
    await this.#executor?.close();
    // A wrong command must not cost the work of an earlier run.
    const isNeeded = this.#refused ? this.#resumeFolder?.isResumed === true : !this.#finished;
    if ((await this.#resumeFolder?.close(isNeeded)) && !this.#refused) {
      this.context.info(`The finished work is in ${this.#resumeFolder?.folder}. Add --resume to the command to go on.`);
    }
  }

  async #connect(): Promise<Executor> {
    const { jobs = 1, queue } = this.scale;
    if (queue !== undefined) return (await import("./queue.js")).QueueExecutor.connect(queue, this.context);
    return new ProcessPool(jobs, { plugins: this.catalogue.plugins, threads: this.context.threads }, this.context);
  }

  readonly #tell = ([kind, text]: Notice) => {
    if (kind === "stdout") this.context.stdout.write(text);
    else if (kind === "report") this.context.report(text);
    else if (!this.#told.has(text)) {
      if (this.#told.size < NOTICES_KEPT) this.#told.add(text);
      this.context[kind](text);
    }
  };
}

async function findGroups(steps: Step[], context: Context): Promise<(Step | BlockGroup)[]> {
  const parts: (Step | BlockGroup)[] = [];
  let group: BlockGroup | undefined;
  for (const step of steps) {
    const { block, options } = step;
    if (!isIndependent(step)) {
      group = undefined;
      parts.push(step);
      continue;
    }
    if (!group) {
      group = { key: randomUUID(), version: ownVersion(), blocks: [] };
      parts.push(group);
    }
    group.blocks.push({ name: block.name, options, fingerprint: await block.fingerprint?.(options, context) });
  }
  return parts;
}
