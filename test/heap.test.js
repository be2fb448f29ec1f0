import { runInNewContext } from "node:vm";
import t from "tap";
import { collectAfter, withTightHeap } from "../dist/src/model/common/heap.js";

t.test("a long document's garbage is collected, and the program is given no gc()", async (t) => {
  const garbage = new WeakRef({});
  await new Promise(setImmediate);
  collectAfter(100_000);
  t.equal(garbage.deref(), undefined);
  t.equal(
    withTightHeap(100_000, () => runInNewContext("typeof gc")),
    "undefined",
  );
});
