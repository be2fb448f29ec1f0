import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job as QueuedJob } from "bullmq";
import { ownVersion } from "../../disk/version.js";
import type { Catalogue } from "../blocks/catalogue.js";
import type { Context } from "../blocks/context.js";
import { messageOf } from "../files/failures.js";
import { abortable, type JobOutcome } from "./job.js";
import { ProcessPool } from "./pool.js";
import { aliveKey, EXPIRY_SECONDS, QUEUE, type QueueReply, type QueueRequest, repliesKey } from "./protocol.js";
import { addressOf, connect, loadBullMq } from "./redis.js";

export interface WorkerOptions {
  queue: string;
  jobs?: number;
  allowEval?: boolean;
}

/**
 * Takes jobs from a queue until `context.signal` aborts. The blocks run in child processes, so this one is always free
 * to renew its locks, however long inference blocks theirs.
 */
export async function work(
  { queue, jobs = 1, allowEval }: WorkerOptions,
  catalogue: Catalogue,
  context: Context,
): Promise<void> {
  const { Worker } = await loadBullMq();
  const redis = await connect(queue, context);
  const name = `${hostname()} (process ${process.pid})`;
  const pool = new ProcessPool(jobs, { plugins: catalogue.plugins, threads: context.threads, foreign: true }, context);
  const runInPool = abortable(pool, context.signal);

  /** Nothing if the worker stops first: the coordinator then misses the job, and sends it again. */
  async function perform({
    data: { group, documents },
    stalledCounter,
  }: QueuedJob<QueueRequest>): Promise<JobOutcome | undefined> {
    // The coordinator decides on another try, since the document may be what killed the worker.
    if (stalledCounter > 0) return { status: "failed", message: "its worker died, or lost its connection." };
    if (group.version !== ownVersion()) {
      return refusal(
        `It is udcoref ${ownVersion()}, and the coordinator ${group.version}. Install the same version on both.`,
      );
    }
    if (!allowEval && group.blocks.some((block) => catalogue.nameOf(block.name) === "Eval")) {
      return refusal(
        "Eval would run the coordinator's code. Start the worker with --allow-eval if you trust the queue.",
      );
    }
    const outcome = await runInPool({ group, documents }).catch(() => undefined);
    return outcome?.status === "refused" ? refusal(outcome.message) : outcome;
  }

  function refusal(cause: string): JobOutcome {
    const message = `The worker on ${name} refuses the job. ${cause}`;
    context.warn(message);
    return { status: "refused", message };
  }

  async function reply(job: QueuedJob<QueueRequest>, outcome: JobOutcome): Promise<void> {
    const { run } = job.data;
    if (!(await redis.exists(aliveKey(run)))) return;
    const text = JSON.stringify({ id: job.id as string, worker: name, slots: jobs, outcome } satisfies QueueReply);
    await Promise.all([redis.rpush(repliesKey(run), text), redis.expire(repliesKey(run), EXPIRY_SECONDS)]);
  }

  const worker = new Worker<QueueRequest>(
    QUEUE,
    async (job) => {
      const outcome = (await redis.exists(aliveKey(job.data.run))) && !context.signal?.aborted && (await perform(job));
      if (outcome)
        await reply(job, outcome).catch((error) => reply(job, refusal(`Redis takes no result: ${messageOf(error)}`)));
    },
    {
      connection: redis,
      concurrency: jobs,
      lockDuration: 10_000,
      lockRenewTime: 3000,
      stalledInterval: 2000,
      maxStalledCount: 100,
      runRetryDelay: 1000,
    },
  );
  let complaint = "";
  worker.on("error", (error) => {
    if (messageOf(error) !== complaint && !context.signal?.aborted)
      context.warn(`Redis at ${addressOf(redis)}: ${messageOf(error)}`);
    complaint = messageOf(error);
  });
  // Nobody reads BullMQ's log of events, which would otherwise keep a trace of every job.
  worker.on("completed", () => void redis.del(worker.toKey("events")).catch(() => {}));
  context.info(`Worker on ${name} takes jobs from ${addressOf(redis)}, ${jobs} at a time.`);

  if (!context.signal?.aborted) await new Promise((resolve) => context.signal?.addEventListener("abort", resolve));
  await pool.close();
  await Promise.race([worker.close(redis.status !== "ready"), sleep(3000, undefined, { ref: false })]);
  redis.disconnect();
}
