import { mkdir, readdir, readFile, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UsageError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { errorCode, fileError } from "../files/failures.js";
import { pendingEnding } from "../files/pending-file.js";
import { Journal } from "./journal.js";

const FORMAT = 1;

interface RunRecord {
  format: number;
  pid: number;
  /** What the results depend on besides their input. */
  work: string;
}

/** The folder `OUTPUT.resume`, which holds a run's journals until the run succeeds. */
export class ResumeFolder {
  readonly #journals: Journal[] = [];
  /** Whether it holds an earlier run's work. */
  isResumed = false;

  private constructor(readonly folder: string) {}

  /** @param wish `if-same` takes up what the same work left, and `never` drops whatever is there. */
  static async open(
    outputs: string[],
    work: string,
    wish: "asked" | "if-same" | "never",
    reporter: Reporter,
  ): Promise<ResumeFolder> {
    const resumeFolder = new ResumeFolder(`${outputs[0]}.resume`);
    const { folder } = resumeFolder;
    const file = join(folder, "run.json");
    const earlier: RunRecord | undefined = await readFile(file, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    const isSame = earlier?.format === FORMAT && earlier.work === work;
    const resume = wish === "asked" || (wish === "if-same" && isSame);
    if (resume && earlier && !isSame) {
      const cause = "it comes from other blocks, another model or another version of udcoref";
      throw new UsageError(`${cause}. Repeat the first command, or leave out --resume to start again.`, {
        file: folder,
      });
    }
    resumeFolder.isResumed = resume && isSame;
    if (resume)
      reporter.info(
        earlier ? `Resuming from ${folder}.` : `There is no ${folder}, so the run starts at the beginning.`,
      );
    try {
      if (earlier) await removeStaleFiles(outputs, earlier.pid);
      await mkdir(folder, { recursive: true });
      if (!resume || !earlier) for (const journal of await resumeFolder.#files()) await rm(journal);
      await writeFile(file, JSON.stringify({ format: FORMAT, pid: process.pid, work } satisfies RunRecord));
    } catch (error) {
      throw fileError(error, "write", outputs[0]);
    }
    return resumeFolder;
  }

  async journal(group: number): Promise<Journal> {
    const journal = await Journal.open(join(this.folder, `${group}.journal`));
    this.#journals.push(journal);
    return journal;
  }

  /** Gives whether the folder stays, which it does if it is `needed` and holds any work. */
  async close(needed: boolean): Promise<boolean> {
    for (const journal of this.#journals) await journal.close();
    const files = await this.#files();
    if (needed) for (const file of files) if ((await stat(file)).size) return true;
    for (const file of [...files, join(this.folder, "run.json")]) await rm(file, { force: true });
    await rmdir(this.folder).catch(() => {});
    return false;
  }

  async #files(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names.filter((name) => /^\d+\.journal$/.test(name)).map((name) => join(this.folder, name));
  }
}

/** A process that was killed outright could not remove its unfinished files. */
async function removeStaleFiles(outputs: string[], pid: number): Promise<void> {
  try {
    if (pid !== process.pid && process.kill(pid, 0)) return;
  } catch (error) {
    if (errorCode(error) !== "ESRCH") return;
  }
  for (const folder of new Set(outputs.map(dirname))) {
    for (const name of await readdir(folder).catch(() => [])) {
      if (name.startsWith(".") && name.endsWith(pendingEnding(pid))) await rm(join(folder, name), { force: true });
    }
  }
}
