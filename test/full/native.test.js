import t from "tap";
import { silent } from "../../dist/src/core/reporter.js";
import { loadTensorFlow } from "../../dist/src/model/backends/tfjs/load.js";

const { native } = await loadTensorFlow({ ...silent, threads: 1 });

t.test("udcoref setup has installed the native TensorFlow", async (t) => {
  t.ok(native);
});

// In a bare clone these run on the plain JavaScript backend.
await import("../corpipe-network.test.js");
await import("../entity-ranking.test.js");
await import("../layers.test.js");
