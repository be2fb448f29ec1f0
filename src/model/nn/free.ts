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

/** A shorter document leaves too little garbage to pay for a collection. */
const LONG_DOCUMENT_WORDS = 50_000;
/** V8 starts to collect once arrays have grown by 64 MB. */
const PRESSURE_BYTES = 2 ** 26 + 2 ** 24;

/**
 * Has V8 collect, on another core, what a stage has left of a document. It would let the heap grow to four times what is
 * alive, and the remains of a novel's stages then add up to 500 MB. An array that is never written takes no memory.
 */
export function collectAfter(words: number): void {
  if (words >= LONG_DOCUMENT_WORDS) free({ data: new Float32Array(PRESSURE_BYTES / 4), shape: [] });
}
