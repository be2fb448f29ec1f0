import { posix } from "node:path";
import StreamZip from "node-stream-zip";
import picomatch from "picomatch";
import { UdcorefError } from "../../core/errors.js";
import { messageOf } from "./failures.js";
import { identityAt } from "./inputs.js";
import { readingsOf, siblingFinder } from "./paths.js";
import { Source } from "./source.js";

/** The library would refuse the backslashes of Windows too, so names are checked here. */
const openZip = (file: string) => new StreamZip.async({ file, skipEntryNameValidation: true });

/** The files in a zip, by their names with plain slashes. */
export async function listMembers(archive: string): Promise<Map<string, StreamZip.ZipEntry>> {
  const refuse = (message: string, cause?: unknown) => new UdcorefError(message, { file: archive }, { cause });
  const zip = openZip(archive);
  const entries: StreamZip.ZipEntry[] = [];
  zip.on("entry", (entry) => entries.push(entry));
  await zip.entries().catch((cause) => {
    throw refuse("it is not a zip, or is cut short. Copy or download it again.", cause);
  });
  await zip.close();
  const members = new Map<string, StreamZip.ZipEntry>();
  for (const entry of entries.filter(({ isFile }) => isFile)) {
    const name = posix.normalize(entry.name.replaceAll("\\", "/"));
    if (/^(\.\.|[a-z]:|)\//i.test(name)) {
      throw refuse(
        `the member ${entry.name} leads out of the zip. Pack the files again, from the folder that holds them.`,
      );
    }
    if (members.has(name)) throw refuse(`two members are named ${name}. Pack the files again, each once.`);
    members.set(name, entry);
  }
  return members;
}

/**
 * Gives the members of a zip that `wanted` names or matches, in the order of their names.
 * @param kinds If it names a folder or nothing: patterns, of which the first to match any file there is taken.
 */
export type MemberFinder = (wanted: string | undefined, kinds: string[]) => Source[];

export async function memberFinder(archive: string, encoding?: string): Promise<MemberFinder> {
  const members = await listMembers(archive);
  const names = [...members.keys()].sort();
  const [shared, identity] = [new SharedZip(archive), identityAt(archive)];
  let findSibling: ReturnType<typeof siblingFinder> | undefined;

  function toSource(name: string): Source {
    const { size, name: stored } = members.get(name) as StreamZip.ZipEntry;
    async function sibling(extension: string) {
      findSibling ??= siblingFinder(names);
      const found = findSibling(name, extension);
      return found === undefined ? undefined : toSource(found);
    }
    return new Source(`${archive}/${name}`, encoding, { size, identity, sibling, open: () => shared.read(stored) });
  }

  return (wanted, kinds) => {
    if (wanted && members.has(wanted)) return [toSource(wanted)];
    const below = kinds.map((kind) => (wanted ? `${wanted.replace(/\/$/, "")}/${kind}` : kind));
    for (const pattern of (wanted ? [wanted, ...below] : below).flatMap(readingsOf)) {
      const matches = picomatch(pattern, { nocase: !wanted || !readingsOf(wanted).includes(pattern) });
      const found = names.filter((name) => matches(name));
      if (found.length) return found.map(toSource);
    }
    const example = names.length ? `Its members have names such as ${names[names.length >> 1]}.` : "It is empty.";
    throw new UdcorefError(`no member matches ${wanted ?? kinds[0]}. ${example}`, { file: archive });
  };
}

/** Opening a zip reads its whole directory, so it stays open from one member to the next, and closes when idle. */
class SharedZip {
  #zip?: StreamZip.StreamZipAsync;
  #readers = 0;
  #idle?: NodeJS.Timeout;

  constructor(private readonly file: string) {}

  async *read(member: string): AsyncIterable<Buffer | string> {
    clearTimeout(this.#idle);
    this.#readers++;
    try {
      this.#zip ??= openZip(this.file);
      yield* await this.#zip.stream(member);
    } catch (cause) {
      const at = { file: `${this.file}/${member}` };
      throw new UdcorefError(`cannot unpack it (${messageOf(cause)}). Copy or download the zip again.`, at, { cause });
    } finally {
      if (--this.#readers === 0) this.#idle = setTimeout(() => this.#close(), 1000).unref();
    }
  }

  #close(): void {
    this.#zip?.close().catch(() => {});
    this.#zip = undefined;
  }
}
