import StreamZip from "node-stream-zip";
import picomatch from "picomatch";
import { UdcorefError } from "../core/errors.js";
import { messageOf } from "./failures.js";
import { Source } from "./source.js";

/** The members of a zip that match the first of the patterns to match any, in the order of their names. */
export async function findMembers(archive: string, patterns: string[], encoding: string): Promise<Source[]> {
  const zip = new StreamZip.async({ file: archive });
  const entries = await zip.entries().catch((cause) => {
    throw new UdcorefError(
      "it is not a zip, or is cut short. Copy or download it again.",
      { file: archive },
      { cause },
    );
  });
  await zip.close();
  const files = Object.values(entries).filter((entry) => entry.isFile);
  for (const pattern of patterns) {
    const matches = picomatch(pattern);
    const members = files
      .filter(({ name }) => name === pattern || matches(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    if (!members.length) continue;
    const shared = new SharedZip(archive);
    return members.map(
      ({ name, size }) => new Source(`${archive}/${name}`, size, encoding, async () => shared.read(name)),
    );
  }
  const example = files.length ? `Its members have names such as ${files[files.length >> 1].name}.` : "It is empty.";
  throw new UdcorefError(`no member matches ${patterns[0]}. ${example}`, { file: archive });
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
      this.#zip ??= new StreamZip.async({ file: this.file });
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
