/**
 * V8 lets a heap grow to four times what is alive, and the remains of a novel's stages then add up to over 500 MB.
 * So under Node, a long document's stages get a tighter heap. V8's settings are put back at once.
 */

/** A shorter document leaves too little garbage to pay for a collection. */
const LONG_DOCUMENT_WORDS = 50_000;
const GROWTH_PERCENT = 15;
/** The last V8 that is known to have the flags. Another might complain on stderr. */
const LAST_V8 = 13;

function engineFor(words: number) {
  const { process } = globalThis;
  if (words < LONG_DOCUMENT_WORDS || !process?.getBuiltinModule || process.versions.bun) return undefined;
  if (Number.parseInt(process.versions.v8, 10) > LAST_V8) return undefined;
  return { ...process.getBuiltinModule("node:v8"), ...process.getBuiltinModule("node:vm") };
}

/** Collects what a stage has left of a document. */
export function collectAfter(words: number): void {
  const engine = engineFor(words);
  if (!engine) return;
  if (globalThis.gc) return void globalThis.gc();
  engine.setFlagsFromString("--expose-gc");
  const collect = engine.runInNewContext("gc");
  engine.setFlagsFromString("--no-expose-gc");
  collect();
}

/** Keeps the heap near what is alive while `work` goes through a document. */
export function withTightHeap<Result>(words: number, work: () => Result): Result {
  const engine = engineFor(words);
  engine?.setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
  try {
    collectAfter(words); // each collection sets the limit for the next
    return work();
  } finally {
    engine?.setFlagsFromString("--heap-growing-percent=0");
  }
}
