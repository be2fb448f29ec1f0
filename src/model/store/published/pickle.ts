/** What a pickle may ask for beyond plain data. Nothing else is ever looked up or called. */
export interface Vocabulary {
  /** By `module.name`. A function may be called with the pickle's arguments. */
  globals: ReadonlyMap<string, unknown>;
  persistent(id: unknown): unknown;
}

/** The pickle asks for something that is not data. */
export class Refusal extends Error {}

/** The operations that build objects of arbitrary classes. */
const REFUSED: Record<number, string> = {
  80: "PERSID",
  105: "INST",
  111: "OBJ",
  129: "NEWOBJ",
  130: "EXT1",
  131: "EXT2",
  132: "EXT4",
  146: "NEWOBJ_EX",
};

/**
 * Reads the Python pickle that starts at `position`: dictionaries become maps, tuples and lists arrays.
 * Throws a `Refusal`, or another error if the bytes are damaged.
 */
export function unpickle(bytes: Buffer, position: number, vocabulary: Vocabulary): { value: unknown; end: number } {
  const stack: unknown[] = [];
  const marks: number[] = [];
  const memo = new Map<number, unknown>();

  const take = (length: number) => {
    if (length < 0 || position + length > bytes.length) throw new Error("it ends early");
    position += length;
    return bytes.subarray(position - length, position);
  };
  const unsigned = (length: number) => take(length).readUIntLE(0, length);
  const line = () =>
    take(bytes.indexOf("\n", position) + 1 - position)
      .toString()
      .trimEnd();
  const pop = (count: number) => {
    if (!(count <= stack.length)) throw new Error("its stack runs empty");
    return stack.splice(stack.length - count);
  };
  const popMark = () => pop(stack.length - (marks.pop() ?? Number.NaN));
  const recall = (index: number) => {
    if (!memo.has(index)) throw new Error("it refers to nothing");
    return stack.push(memo.get(index));
  };
  const resolve = (name: string) => {
    if (!vocabulary.globals.has(name)) throw new Refusal(`the Python name ${JSON.stringify(name.slice(0, 100))}`);
    return stack.push(vocabulary.globals.get(name));
  };
  const setItems = (items: unknown[]) => {
    for (let i = 0; i < items.length; i += 2) (stack.at(-1) as Map<unknown, unknown>).set(items[i], items[i + 1]);
  };
  const append = (items: unknown[]) => {
    for (const item of items) (stack.at(-1) as unknown[]).push(item);
  };

  const operations: Record<number, () => unknown> = {
    40: () => marks.push(stack.length), // MARK
    41: () => stack.push([]), // EMPTY_TUPLE
    71: () => stack.push(take(8).readDoubleBE()), // BINFLOAT
    74: () => stack.push(take(4).readInt32LE()), // BININT
    75: () => stack.push(unsigned(1)), // BININT1
    77: () => stack.push(unsigned(2)), // BININT2
    78: () => stack.push(null), // NONE
    81: () => stack.push(vocabulary.persistent(pop(1)[0])), // BINPERSID
    // REDUCE: the only functions on the stack are the vocabulary's.
    82: () => {
      const [build, args] = pop(2) as [(args: unknown) => unknown, unknown];
      stack.push(build(args));
    },
    85: () => stack.push(take(unsigned(1)).toString()), // SHORT_BINSTRING
    88: () => stack.push(take(unsigned(4)).toString()), // BINUNICODE
    93: () => stack.push([]), // EMPTY_LIST
    97: () => append(pop(1)), // APPEND
    98: () => pop(1), // BUILD: a state dict's `_metadata`, of no use here
    99: () => resolve(`${line()}.${line()}`), // GLOBAL
    101: () => append(popMark()), // APPENDS
    104: () => recall(unsigned(1)), // BINGET
    106: () => recall(unsigned(4)), // LONG_BINGET
    113: () => memo.set(unsigned(1), stack.at(-1)), // BINPUT
    114: () => memo.set(unsigned(4), stack.at(-1)), // LONG_BINPUT
    115: () => setItems(pop(2)), // SETITEM
    116: () => stack.push(popMark()), // TUPLE
    117: () => setItems(popMark()), // SETITEMS
    125: () => stack.push(new Map()), // EMPTY_DICT
    128: () => take(1), // PROTO
    133: () => stack.push(pop(1)), // TUPLE1
    134: () => stack.push(pop(2)), // TUPLE2
    135: () => stack.push(pop(3)), // TUPLE3
    136: () => stack.push(true), // NEWTRUE
    137: () => stack.push(false), // NEWFALSE
    138: () => stack.push(take(unsigned(1)).reduceRight((value, byte) => value * 256 + byte, 0)), // LONG1, a size
    140: () => stack.push(take(unsigned(1)).toString()), // SHORT_BINUNICODE
    147: () => resolve(pop(2).join(".")), // STACK_GLOBAL
    148: () => memo.set(memo.size, stack.at(-1)), // MEMOIZE
    149: () => take(8), // FRAME
  };
  const STOP = 0x2e;
  for (let code = unsigned(1); code !== STOP; code = unsigned(1)) {
    if (!operations[code]) throw new Refusal(`the pickle operation ${REFUSED[code] ?? `0x${code.toString(16)}`}`);
    operations[code]();
  }
  return { value: pop(1)[0], end: position };
}
