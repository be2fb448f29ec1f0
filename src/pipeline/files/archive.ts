import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { ZipFile } from "yazl";
import { UdcorefError } from "../../core/errors.js";
import { PendingFile, writtenTwice } from "./pending-file.js";
import { listMembers } from "./unzip.js";

/** The same for every member, so that the same run writes the same bytes. */
const MEMBER = { mtime: new Date(1980, 0, 1), forceDosTimestamp: true, mode: 0o100644 };

/** A zip in the making. Its members wait in pending files of their own, so that several writers may add to it at once. */
export class Archive {
  readonly #members = new Map<string, PendingFile>();

  /** @param replacesAll Whether the user named the zip as a whole, and so expects its old members to go. */
  constructor(
    private readonly zip: PendingFile,
    private readonly replacesAll: boolean,
  ) {}

  async add(member: string): Promise<PendingFile> {
    const name = posix.normalize(member.replaceAll("\\", "/"));
    const file = `${this.zip.name}/${name}`;
    if (/^(\.\.|[a-z]:|)(\/|$)|\/$/i.test(name)) {
      throw new UdcorefError("it does not name a file inside the zip. Give another name.", { file });
    }
    if (this.#members.has(name)) throw writtenTwice(file);
    const place = `${this.zip.move?.to ?? join(tmpdir(), "udcoref.zip")}.member-${this.#members.size}`;
    const pending = await PendingFile.open(place, file);
    this.#members.set(name, pending);
    return pending;
  }

  /** Packs the members, which must be closed, into the zip itself. */
  async close(): Promise<void> {
    if (!this.replacesAll && existsSync(this.zip.name)) await this.#checkNothingIsLost();
    const zip = new ZipFile();
    zip.on("error", (error) => zip.outputStream.emit("error", error));
    for (const [name, { move }] of this.#members) zip.addFile(move?.from as string, name, MEMBER);
    zip.end();
    for await (const bytes of zip.outputStream) await this.zip.writeBytes(bytes as Buffer);
    await this.zip.close();
    await this.discard();
  }

  async discard(): Promise<void> {
    for (const member of this.#members.values()) await member.discard();
  }

  async #checkNothingIsLost(): Promise<void> {
    const file = this.zip.name;
    const lost = [...(await listMembers(file)).keys()].find((name) => !this.#members.has(name));
    if (lost === undefined) return;
    throw new UdcorefError(`a zip is written anew, so it would lose ${lost}. Remove it, or name another.`, { file });
  }
}
