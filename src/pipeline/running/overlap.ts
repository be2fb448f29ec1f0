import type { Document } from "../../core/document.js";

/** What a document counts against a block's capacity. Even an empty one takes memory. */
const weightOf = (document: Document) => document.wordCount + 10;

/**
 * Has several documents in `process` at once, up to `capacity`, and gives the results in order. A result goes on as
 * soon as it is done, even while the input has nothing more yet: its sender may be waiting for that answer.
 */
export async function* overlap(
  input: AsyncIterable<Document> | Iterable<Document>,
  process: (document: Document) => Promise<Document[]>,
  capacity: number,
): AsyncIterable<Document> {
  const documents = (async function* () {
    yield* input;
  })();
  const pending: { result: Promise<Document[]>; settled: Promise<undefined>; weight: number }[] = [];
  let next: Promise<IteratorResult<Document, void>> | undefined;
  let failure: { error: unknown } | undefined;
  // What came before a fault in the input is still finished, and passed on.
  const fail = (error: unknown) => {
    failure = { error };
    return { done: true, value: undefined } as const;
  };
  try {
    for (let isOpen = true, load = 0; isOpen || pending.length > 0; ) {
      if (isOpen && (load <= capacity || pending.length < 2)) next ??= documents.next().catch(fail);
      const arrival = await Promise.race([pending[0]?.settled, next].filter(Boolean));
      if (!arrival) {
        load -= pending[0].weight;
        yield* await pending.splice(0, 1)[0].result;
        continue;
      }
      next = undefined;
      if (arrival.done) isOpen = false;
      else {
        const [weight, result] = [weightOf(arrival.value), process(arrival.value)];
        pending.push({ result, settled: result.then(nothing, nothing), weight });
        load += weight;
      }
    }
    if (failure) throw failure.error;
  } finally {
    const closing = documents.return().catch(nothing);
    // An input that is being waited for, such as a terminal, may never answer.
    await Promise.all([next ? undefined : closing, ...pending.map(({ settled }) => settled)]);
  }
}

function nothing(): undefined {}
