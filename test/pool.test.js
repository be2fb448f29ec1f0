import t from "tap";
import { Pool } from "../dist/src/model/backends/onnx/pool.js";

/** A pool of four, whose lanes after the first `working` ones cannot load a model. */
function poolWith(working) {
  let started = 0;
  function start() {
    const works = started++ < working;
    return {
      isClosed: false,
      async ask({ feeds }) {
        await new Promise(setImmediate);
        if (!works) throw new Error("no script");
        return feeds;
      },
      async close() {
        this.isClosed = true;
      },
    };
  }
  return { pool: new Pool(start, 4), started: () => started };
}

t.test("a lane that cannot start leaves its calls to the others, and is not tried again", async (t) => {
  const { pool, started } = poolWith(1);
  const session = await pool.open("model", {});
  const feeds = Array.from({ length: 20 }, (_, at) => ({ x: { data: [at], shape: [1] } }));
  t.strictSame(await Promise.all(feeds.map((feed) => session.run(feed))), feeds);
  const before = started();
  await Promise.all(feeds.map((feed) => session.run(feed)));
  t.strictSame([before > 1, started()], [true, before]);
});

t.test("if no lane can start, each call fails with the cause", async (t) => {
  const { pool } = poolWith(0);
  await Promise.all([1, 2, 3].map(() => t.rejects(pool.open("model", {}), /no script/)));
});
