import type { Document } from "../core/document.js";
import { locate, UdcorefError } from "../core/errors.js";
import type { Reporter } from "../core/reporter.js";
import type { Source } from "../pipeline/files/find-sources.js";
import { Counterparts, readScored } from "./documents.js";
import { checkFit } from "./metrics/fit.js";
import { list, stemOf } from "./pairing.js";

const ROLES = { key: "blind file", response: "submission" };

/** Holds the documents of a submission against the blind files, as the task's scorer will hold them against the keys. */
export class SubmissionCheck {
  /** The blind files that the submission has not come to yet, by name. */
  readonly #waiting = new Map<string, Source>();
  #current?: { file: string; blind: Counterparts; mentions: number };
  readonly #counts = { corpora: 0, documents: 0, sentences: 0, words: 0, mentions: 0 };

  constructor(
    private readonly blind: Source[],
    private readonly reporter: Reporter,
  ) {
    for (const source of blind) {
      const rival = this.#waiting.get(stemOf(source));
      const remedy = "A submission has no folders, so pick one of them with a pattern.";
      if (rival) throw new UdcorefError(`it has the name of ${rival.name}. ${remedy}`, { file: source.name });
      this.#waiting.set(stemOf(source), source);
    }
  }

  async add(document: Document): Promise<void> {
    const file = document.source?.file ?? "<input>";
    const current = this.#current?.file === file ? this.#current : await this.#open(file);
    checkFit(await current.blind.next(document), document, ROLES);
    const mentions = document.entities.reduce((count, entity) => count + entity.mentions.length, 0);
    current.mentions += mentions;
    this.#counts.mentions += mentions;
    this.#counts.documents++;
    this.#counts.sentences += document.sentences.length;
    this.#counts.words += document.wordCount;
  }

  /** The summary. */
  async finish(): Promise<string> {
    await this.#end();
    if (this.#waiting.size > 0) {
      const remedy = "Add it, or pick the blind files with a pattern.";
      throw new UdcorefError(`The submission has nothing for ${list([...this.#waiting.values()])}. ${remedy}`);
    }
    const counts = Object.entries(this.#counts).map(([name, count]) => `${name}: ${count}`);
    return `The submission fits the blind files. ${counts.join(", ").replace("c", "C")}.\n`;
  }

  async close(): Promise<void> {
    await this.#current?.blind.close();
  }

  async #open(file: string) {
    await this.#end();
    const name = stemOf({ name: file });
    const source = this.#waiting.get(name);
    if (!source) {
      const isRepeated = this.blind.some((other) => stemOf(other) === name);
      const cause = isRepeated
        ? "an earlier file has the same name"
        : `no blind file has its name: there are ${list(this.blind)}`;
      throw new UdcorefError(`${cause}. Give each blind file one answer, under its own name.`, { file });
    }
    if (file !== source.name && /\.zip\/.*\//i.test(file)) {
      this.reporter.warn(
        locate("it lies in a folder of the zip, where the task may not look. Move it to the top.", { file }),
      );
    }
    this.#waiting.delete(name);
    this.#counts.corpora++;
    this.#current = {
      file,
      blind: new Counterparts("key", readScored([source], true, this.reporter), ROLES),
      mentions: 0,
    };
    return this.#current;
  }

  async #end(): Promise<void> {
    if (!this.#current) return;
    const { file, blind, mentions } = this.#current;
    await blind.end();
    if (mentions === 0) this.reporter.warn(locate("it has no coreference, so it will score 0.", { file }));
  }
}
