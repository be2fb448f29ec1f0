import { cpSync } from "node:fs";
import t from "tap";
import { readCheckpoint } from "../dist/src/training/checkpoint.js";
import { curvesPage } from "../dist/src/training/curves.js";
import { distance } from "./support/tensors.js";
import { TINY_RANKING, trained, trainOnStory } from "./support/training.js";

t.test(
  "the second phase starts from the model that was kept, and a run that is stopped in it goes on there",
  async (t) => {
    const root = t.testdir();
    const [output, other] = [`${root}/output`, `${root}/other`];
    await trainOnStory({ ...TINY_RANKING, output: other, epochs: 1, seed: 2 });
    const settings = { ...TINY_RANKING, output, second_mix: "uniform", epochs: 2, steps: 2 };
    const stop = new AbortController();
    function info(message) {
      // Stands for an earlier epoch that was better than the last.
      if (message.startsWith("Epoch 2")) cpSync(other, output, { recursive: true });
      if (message.startsWith("The second phase")) stop.abort();
    }
    await t.rejects(trainOnStory(settings, { info, signal: stop.signal }), { name: "AbortError" });
    for (const name of ["project.weight", "hashed.table"])
      t.equal(
        distance(readCheckpoint(output).weights.read(name).data, trained(other).weights.read(name).data),
        0,
        name,
      );

    await trainOnStory(settings);
    const { log, page } = trained(output);
    t.same(
      log.map(({ steps }) => steps),
      [2, 4, 6, 8],
    );
    t.match(page, /default, epoch 4: /);
  },
);

t.test("the page of curves has a point for each score, shows names as text, and loads nothing", async (t) => {
  const epochs = [1, 2].map((epoch) => ({
    epoch,
    loss: { tags: 1 / epoch },
    dev: { '<img src="x">': 10 * epoch, b: 5 },
    mean: 7,
  }));
  const page = curvesPage(epochs);
  t.equal(page.match(/<circle/g).length, 8);
  t.match(page, "&lt;img src=&quot;x&quot;&gt;, epoch 2: 20");
  t.notMatch(page, /<img|<script|<link|https?:|NaN/);
  t.notMatch(curvesPage([{ epoch: 1, loss: { tags: 0 }, dev: {} }]), /CoNLL|NaN/);
});
