import type { Dense } from "./weights.js";

type Numbers = Dense<Float32Array | Int32Array>;

/** Smaller arrays are not worth a call. */
const SMALLEST_BYTES = 2 ** 16;

let nowhere: InstanceType<typeof MessagePort> | undefined;

/**
 * Gives back at once the memory of arrays that nothing will read again. A passage leaves 12 MB of them, and V8 meets
 * that by marking its whole heap every few passages: a fifth of a novel's time. What is sent to a closed port is gone.
 */
export function free(...arrays: (Numbers | undefined)[]): void {
  for (const array of arrays) {
    if (!array) continue;
    const { buffer, byteLength } = array.data;
    // A part of a buffer shares it with something else.
    if (byteLength < SMALLEST_BYTES || byteLength < buffer.byteLength) continue;
    if (!nowhere) {
      nowhere = new MessageChannel().port1;
      nowhere.close();
    }
    nowhere.postMessage(undefined, [buffer as ArrayBuffer]);
  }
}

/** The array, with a `release` that frees it. */
export function releasable(array: Dense): Dense {
  return array.release ? array : { ...array, release: () => free(array) };
}
