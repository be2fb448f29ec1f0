import { unzipSync } from "fflate";
import { type Location, UdcorefError } from "../../core/errors.js";

/** In bytes. The XML of "War and Peace" in Word takes a tenth of it. Pictures are not unpacked, and do not count. */
export const MAX_UNPACKED_SIZE = 200_000_000;

/** The members of a zip that are wanted. No member is given more room than the zip says it needs. */
export function unpack(
  bytes: Uint8Array,
  kind: string,
  at: Location,
  isWanted: (name: string) => boolean,
): Map<string, Uint8Array> {
  const members = (filter: (size: number) => boolean) => {
    try {
      return unzipSync(bytes, {
        filter: ({ name, size, originalSize }) => isWanted(name) && filter(Math.max(size, originalSize)),
      });
    } catch (error) {
      throw damaged(kind, at, error);
    }
  };
  let total = 0;
  members((size) => {
    total += size;
    return false;
  });
  if (total > MAX_UNPACKED_SIZE) {
    const limit = `${MAX_UNPACKED_SIZE / 1e6} MB`;
    throw new UdcorefError(`its text unpacks to more than ${limit}. Divide it into several files.`, at);
  }
  return new Map(Object.entries(members(() => true)));
}

export function damaged(kind: string, at: Location, cause?: unknown): UdcorefError {
  return new UdcorefError(`it is damaged, or is not a valid ${kind} file. Copy, download or save it again.`, at, {
    cause,
  });
}
