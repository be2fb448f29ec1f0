import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { UdcorefError } from "../../core/errors.js";
import type { Progress, Reporter } from "../../core/reporter.js";
import { packagePath } from "../../disk/folders.js";
import type { Executor, Job, JobOutcome, JobReport, ProcessSetup } from "./job.js";

/** How long an idle process has to dispose of its blocks. */
const EXIT_MS = 2000;

interface Task {
  job: Job;
  /** None for a job that only warms its process up. */
  settle?(outcome: JobOutcome): void;
}

interface Child {
  process: ChildProcess;
  task?: Task;
}

/** Child processes, each with one job at a time. Not threads: ending a thread during inference aborts its process. */
export class ProcessPool implements Executor {
  readonly #children = new Set<Child>();
  readonly #waiting: Task[] = [];
  readonly #tasksShown = new Map<string, Progress>();
  readonly #setup: ProcessSetup;
  /** In the installed package, since a bundle that holds this module has no such file beside it. */
  readonly #program = packagePath("dist/src/cli/job-process.js");
  #closed = false;

  constructor(
    readonly slots: number,
    setup: ProcessSetup,
    private readonly reporter: Reporter,
  ) {
    if (!existsSync(this.#program)) {
      const remedy = "Install udcoref beside the bundle, or leave out jobs, keepGoing and resume.";
      throw new UdcorefError(`Jobs run in processes that need the package's own files. ${remedy}`);
    }
    const share = slots > 1 ? Math.max(1, Math.floor(availableParallelism() / slots)) : undefined;
    this.#setup = { ...setup, threads: setup.threads ?? share };
  }

  run(job: Job): Promise<JobOutcome> {
    return new Promise((settle) => {
      this.#waiting.push({ job, settle });
      this.#dispatch();
    });
  }

  warmUp(job: Job, count: number): void {
    while (this.#children.size < Math.min(count, this.slots) && !this.#closed) this.#assign(this.#fork(), { job });
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const progress of this.#tasksShown.values()) progress.stop();
    const ends = [...this.#children].map(async ({ process: child, task }) => {
      const timer = setTimeout(() => child.kill("SIGKILL"), task ? 0 : EXIT_MS);
      if (child.connected) child.disconnect();
      await new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
      clearTimeout(timer);
    });
    await Promise.all(ends);
  }

  #dispatch(): void {
    while (this.#waiting.length && !this.#closed) {
      const child = [...this.#children].find(({ task }) => !task) ?? (this.#children.size < this.slots && this.#fork());
      if (!child) return;
      this.#assign(child, this.#waiting.shift() as Task);
    }
  }

  #assign(child: Child, task: Task): void {
    child.task = task;
    child.process.send(task.job, () => {});
  }

  #fork(): Child {
    const child: Child = {
      process: fork(this.#program, [JSON.stringify(this.#setup)], {
        serialization: "advanced",
        stdio: ["ignore", "inherit", "inherit", "ipc"],
        // The parent's flags may be such as `--eval` or `--inspect`, which a child must not repeat.
        execArgv: process.execArgv.filter((flag) => flag.startsWith("--max-")),
      }),
    };
    const finish = (outcome: JobOutcome) => {
      if (!this.#closed) child.task?.settle?.(outcome);
      child.task = undefined;
      this.#dispatch();
    };
    const lose = (outcome: JobOutcome) => this.#children.delete(child) && finish(outcome);
    child.process
      .on("message", (report: JobReport) => {
        if (child.process.killed) return;
        if (report.status !== "progress") finish(report);
        // A start that shows progress, such as a download, is left to the first process. This one is forked again later.
        else if (child.task && !child.task.settle) child.process.kill("SIGKILL");
        else this.#show(report);
      })
      .on("error", ({ message }) =>
        lose({ status: "refused", message: `A job process cannot start: ${message}. Lower --jobs.` }),
      )
      .on("exit", (code, signal) => {
        const hint = signal === "SIGKILL" || signal === "SIGABRT" ? ", as when memory runs out" : "";
        lose({ status: "failed", message: `its process ended with ${signal ?? `status ${code}`}${hint}.` });
      });
    this.#children.add(child);
    return child;
  }

  #show({ label, total, done, note }: Extract<JobReport, { status: "progress" }>): void {
    const progress = this.#tasksShown.get(label) ?? this.reporter.progress(label, total);
    this.#tasksShown.set(label, progress);
    if (done !== undefined) progress.update(done, note);
    else if (this.#tasksShown.delete(label)) progress.stop();
  }
}
