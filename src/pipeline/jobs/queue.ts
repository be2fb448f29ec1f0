import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Reporter } from "../../core/reporter.js";
import { sum } from "../../core/sum.js";
import { messageOf } from "../files/failures.js";
import type { Executor, Job, JobOutcome } from "./job.js";
import { aliveKey, EXPIRY_SECONDS, QUEUE, type QueueReply, type QueueRequest, repliesKey } from "./protocol.js";
import { addressOf, connect, loadBullMq } from "./redis.js";

/** Assumed until workers have replied, so that each of the first few gets a job. */
const LEAST_SLOTS = 4;

/** Seconds, counted in ticks of a timer, so that time in which this process was itself held up does not count. */
const SECONDS = { toNotice: 5, toGiveUp: 60, toForgetWorker: 600 };

interface Pending {
  job: Job;
  settle(outcome: JobOutcome): void;
  /** The checks in a row at which Redis did not have the job. */
  misses: number;
}

/** The coordinator's end of the queue. */
export class QueueExecutor implements Executor {
  readonly #run = randomUUID();
  readonly #pending = new Map<string, Pending>();
  readonly #workers = new Map<string, { slots: number; heard: number }>();
  readonly #timer = setInterval(() => this.#tick(), 1000);
  /** The ticks so far, and those at which Redis last answered and a worker was last at work. */
  readonly #clock = { now: 0, answered: 0, worked: 0 };
  #sequence = 0;
  #checking = false;
  #closed = false;
  #broken?: JobOutcome;

  private constructor(
    private readonly redis: Redis,
    private readonly listener: Redis,
    private readonly queue: Queue<QueueRequest>,
    private readonly reporter: Reporter,
    private readonly patience: number,
  ) {
    queue.on("error", () => {});
    listener.on("error", () => {});
    this.#guard(this.#beat());
    this.#guard(this.#listen());
  }

  /** @param patience The seconds for which Redis may be away. */
  static async connect(url: string, reporter: Reporter, patience = SECONDS.toGiveUp): Promise<QueueExecutor> {
    const { Queue } = await loadBullMq();
    const redis = await connect(url, reporter);
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    const queue = new Queue<QueueRequest>(QUEUE, { connection: redis, defaultJobOptions });
    return new QueueExecutor(redis, redis.duplicate(), queue, reporter, patience);
  }

  get slots(): number {
    const offered = sum(this.#workers.values(), ({ slots }) => slots);
    return Math.max(LEAST_SLOTS, offered);
  }

  run(job: Job): Promise<JobOutcome> {
    if (this.#broken) return Promise.resolve(this.#broken);
    return new Promise((settle) => {
      const id = `${this.#run}-${this.#sequence++}`;
      this.#pending.set(id, { job, settle, misses: 0 });
      this.#guard(this.#send(id, job));
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#timer);
    this.listener.disconnect();
    const tidy = async () => {
      await this.redis.del(aliveKey(this.#run));
      await Promise.all([...this.#pending.keys()].map((id) => this.queue.remove(id)));
      await this.redis.del(repliesKey(this.#run), this.queue.toKey("events"));
      await this.queue.close();
    };
    // What a Redis that is away keeps of this run expires, or is dropped by the workers.
    if (this.redis.status === "ready")
      await Promise.race([tidy().catch(() => {}), sleep(3000, undefined, { ref: false })]);
    this.redis.disconnect();
  }

  #send(id: string, job: Job): Promise<unknown> {
    return this.queue.add("documents", { ...job, run: this.#run }, { jobId: id });
  }

  #beat(): Promise<unknown> {
    return this.redis.set(aliveKey(this.#run), "", "EX", EXPIRY_SECONDS);
  }

  async #listen(): Promise<void> {
    while (!this.#closed) {
      const [, text] = (await this.listener.blpop(repliesKey(this.#run), 5)) ?? [];
      if (text === undefined) continue;
      const { id, worker, slots, outcome }: QueueReply = JSON.parse(text);
      this.#clock.worked = this.#clock.now;
      this.#workers.set(worker, { slots, heard: this.#clock.now });
      // A job that was sent twice is answered twice, and only the first reply finds it.
      this.#pending.get(id)?.settle(outcome);
      this.#pending.delete(id);
    }
  }

  #tick(): void {
    const now = ++this.#clock.now;
    const away = now - this.#clock.answered;
    const address = addressOf(this.redis);
    if (away === SECONDS.toNotice)
      this.reporter.warn(`Redis at ${address} does not answer. Waiting up to ${this.patience} s.`);
    if (away > this.patience)
      this.#break(`Redis at ${address} has not answered for ${this.patience} s. Start it again.`);
    if (away === 1 && now - this.#clock.worked === SECONDS.toNotice) {
      this.reporter.info(`Waiting for a worker. Start one with "udcoref worker --queue" and the URL of ${address}.`);
    }
    for (const [name, { heard }] of this.#workers) if (now - heard > SECONDS.toForgetWorker) this.#workers.delete(name);
    if (!this.#checking) this.#guard(this.#check());
  }

  /** Sends again what Redis has lost, as in a restart, and what a stopping worker has let go. */
  async #check(): Promise<void> {
    this.#checking = true;
    const pending = [...this.#pending];
    const [found, unread, active] = await Promise.all([
      Promise.all(pending.map(([id]) => this.redis.exists(this.queue.toKey(id)))),
      this.redis.llen(repliesKey(this.#run)),
      this.queue.getActiveCount(),
      this.#beat(),
    ]);
    this.#clock.answered = this.#clock.now;
    if (active || !pending.length) this.#clock.worked = this.#clock.now;
    for (const [index, [id, entry]] of pending.entries()) {
      // The reply may be among the unread ones, or, after only one miss, on its way here.
      entry.misses = found[index] || unread ? 0 : entry.misses + 1;
      if (entry.misses > 1 && this.#pending.has(id) && !this.#closed) await this.#send(id, entry.job);
    }
    this.#checking = false;
  }

  #guard(work: Promise<unknown>): void {
    work.catch((error) => this.#break(`Redis at ${addressOf(this.redis)} refuses the work: ${messageOf(error)}`));
  }

  #break(message: string): void {
    if (this.#closed) return;
    this.#broken ??= { status: "refused", message };
    for (const { settle } of this.#pending.values()) settle(this.#broken);
  }
}
