import { fstatSync } from "node:fs";
import { resolve, sep } from "node:path";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Archive } from "./archive.js";
import type { Corrections, Spared } from "./corrections.js";
import { type Input, Inputs, identityAt, identityOf } from "./inputs.js";
import { isFolder, splitZipPath } from "./paths.js";
import { PendingFile } from "./pending-file.js";
import { type Sink, streamSink } from "./sink.js";

/** What a writer says about an output. */
export interface OutputTerms {
  /** The input that the user asked to replace, by its documents' file. */
  replaces?: string;
  /** What speaks against that, as a sentence. It gets no input for a file that the run needs otherwise, such as a key. */
  objection?(input?: Input): Promise<string | undefined>;
  /** What to do if it would land on an input. */
  remedy?: string;
  /** For a member of a zip: whether the user named just the zip. */
  isWholeZip?: boolean;
  /** For a format that people correct: which existing files to leave alone, or `none` if the user asked to replace them. */
  spares?: Spared | "none";
}

/** An existing file that an output is to replace. */
interface Claim extends OutputTerms {
  name: string;
  identity: string;
}

/**
 * The files that a run reads and writes. No output lands on an input unless the user asked for that and nothing
 * is lost, and all outputs appear together, after every block has ended well.
 */
export class Transaction {
  readonly inputs = new Inputs();
  readonly #guarded = new Set([this.inputs]);
  readonly #claims: Claim[] = [];
  readonly #files: PendingFile[] = [];
  readonly #correctable = new Map<PendingFile, Spared | "none">();
  #corrections?: Corrections;
  readonly #archives = new Map<string, Archive>();

  /** Keeps the outputs off further inputs. */
  guard(inputs: Inputs): void {
    this.#guarded.add(inputs);
  }

  /** A file, or a member of a zip: `out.zip/a.conllu`. */
  async open(name: string, terms: OutputTerms = {}): Promise<Sink> {
    if (/\.(xz|bz2|zst|7z|rar|tgz|tar|(tar|zip)\.gz)$/i.test(name)) {
      throw new UsageError("only .gz and .zip are packed. Write to stdout, and pack it in a pipe.", { file: name });
    }
    const zip = splitZipPath(name);
    if (!zip && (name.endsWith("/") || name.endsWith(sep)))
      throw new UsageError("it names a folder. Name a file, or give path=.", { file: name });
    if (!zip?.member) return this.#begin(name, terms);
    return (await this.archive(zip.archive, terms)).add(zip.member);
  }

  /** The zip of that name, which is written even if it gets no member. */
  async archive(name: string, { isWholeZip = false, spares }: OutputTerms): Promise<Archive> {
    let archive = this.#archives.get(resolve(name));
    if (!archive) {
      const { Archive } = await import("./archive.js");
      const remedy = "A zip cannot be changed in place, so write another one, as with path=new.zip.";
      archive = new Archive(await this.#begin(name, { remedy, spares }), isWholeZip);
      this.#archives.set(resolve(name), archive);
    }
    return archive;
  }

  /** A stream, such as stdout, which the shell may have led into an input. */
  openStream(stream: NodeJS.WritableStream & { fd?: number }): Sink {
    const identity = typeof stream.fd === "number" ? identityOf(fstatSync(stream.fd, { bigint: true })) : undefined;
    if (identity) this.#claim({ name: "<stdout>", identity });
    return streamSink(stream);
  }

  /** Changes the terms of an output that is already open. */
  amend(terms: OutputTerms & { name: string }): void {
    Object.assign(this.#claims.find(({ name }) => name === terms.name) ?? {}, terms);
  }

  /** Whether the run reads or writes a file. */
  involves(name: string): boolean {
    return !!this.inputs.find(identityAt(name)) || this.#files.some((file) => file.name === name);
  }

  /** Fails if an output would destroy something, as far as is known by now. */
  check(): void {
    for (const claim of this.#claims) this.#judge(claim);
  }

  /** Puts every output in its place. They must have been closed. */
  async commit(): Promise<void> {
    this.check();
    for (const claim of this.#claims) await this.#hearObjection(claim);
    for (const archive of this.#archives.values()) await archive.close();
    const blocked = this.#files.find(({ move }) => move && isFolder(move.to));
    if (blocked) {
      throw new UdcorefError("another output needs it as a folder. Rename one of them.", { file: blocked.name });
    }
    // Again, since a person may have gone on correcting while the run worked.
    for (const file of this.#correctable.keys()) await this.#spareCorrections(file, true);
    await this.#corrections?.record(this.#correctable.keys());
    for (const file of this.#files) await file.commit();
  }

  /** Drops what was not committed. */
  async dispose(): Promise<void> {
    for (const archive of this.#archives.values()) await archive.discard();
    for (const file of this.#files.toReversed()) await file.discard();
  }

  async #begin(name: string, terms: OutputTerms): Promise<PendingFile> {
    const identity = identityAt(name);
    if (identity) await this.#hearObjection(this.#claim({ ...terms, name, identity }));
    const file = await PendingFile.open(name);
    this.#files.push(file);
    if (terms.spares) {
      this.#corrections ??= new (await import("./corrections.js")).Corrections();
      this.#correctable.set(file, terms.spares);
      // Outside a run, it is not yet known whether the file is an input.
      if (this.inputs.ofReaders.length > 0) await this.#spareCorrections(file, false);
    }
    return file;
  }

  /** An input that is replaced on request has handed its corrections on. */
  async #spareCorrections(file: PendingFile, isWhole: boolean): Promise<void> {
    const spared = this.#correctable.get(file) ?? "none";
    const identity = identityAt(file.name);
    if (spared === "none" || [...this.#guarded].some((inputs) => inputs.find(identity))) return;
    await this.#corrections?.check(file, spared, isWhole);
  }

  #claim(claim: Claim): Claim {
    this.#claims.push(claim);
    this.#judge(claim);
    return claim;
  }

  /** The files that the run reads under a claim's identity. */
  #readAs({ identity }: Claim): { name: string; inputs: Input[] }[] {
    return [...this.#guarded].flatMap((inputs) => inputs.find(identity) ?? []);
  }

  /** Once for each claim, as soon as it is known to land on an input. */
  async #hearObjection(claim: Claim): Promise<void> {
    const files = this.#readAs(claim);
    if (!files.length) return;
    const objection = await claim.objection?.(files.flatMap((file) => file.inputs)[0]);
    if (objection) throw refusal(claim, files[0].name, objection);
    claim.objection = undefined;
  }

  #judge(claim: Claim): void {
    const { name, identity, replaces } = claim;
    const files = this.#readAs(claim);
    if (!files.length) return;
    if (replaces === undefined || identityAt(replaces) !== identity) throw refusal(claim, files[0].name);
    const fault = whyNotWhole(files.flatMap((file) => file.inputs));
    if (fault) throw new UsageError(`it cannot be replaced, since ${fault}, or write to another file.`, { file: name });
  }
}

function refusal({ name, remedy = "Write to another file." }: Claim, readAs: string, ...reasons: string[]): UsageError {
  const cause = `the run reads this file${readAs === name ? "" : ` (as ${readAs})`}, and an output would overwrite it.`;
  return new UsageError([cause, ...reasons, remedy].join(" "), { file: name });
}

function whyNotWhole(inputs: Input[]): string | undefined {
  return inputs.length > 1 ? "it is read twice. Name it once" : inputs[0]?.shortfall;
}
