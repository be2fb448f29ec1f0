import { gzipSync } from "node:zlib";

/** A zip with the given members, by their names. */
export function zip(members) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(members)) {
    const name = Buffer.from(path);
    // A gzip file is a deflated stream between a header and the checksum and size that a zip needs too.
    const packed = gzipSync(content);
    const data = packed.subarray(10, -8);
    const checksum = packed.subarray(-8, -4);
    const common = [short(20, 0, 8, 0, 33), checksum, long(data.length), packed.subarray(-4), short(name.length, 0)];
    bodies.push(Buffer.concat([long(0x04034b50), ...common, name, data]));
    directory.push(Buffer.concat([long(0x02014b50), short(20), ...common, short(0, 0, 0), long(0, offset), name]));
    offset += bodies.at(-1).length;
  }
  const { length } = directory;
  const index = Buffer.concat(directory);
  return Buffer.concat([
    ...bodies,
    index,
    long(0x06054b50),
    short(0, 0, length, length),
    long(index.length, offset),
    short(0),
  ]);
}

const short = (...values) => Buffer.from(Uint16Array.from(values).buffer);
const long = (...values) => Buffer.from(Uint32Array.from(values).buffer);
