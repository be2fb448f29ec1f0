import t from "tap";
import { curvesPage } from "../dist/src/training/curves.js";
import { TINY_RANKING, trained, trainOnStory } from "./support/training.js";

t.test("the second phase starts from the best epoch, and a run that is killed in it goes on there", async (t) => {
  const output = t.testdir();
  const settings = { ...TINY_RANKING, output, second_mix: "uniform", epochs: 2, steps: 2 };
  const stop = new AbortController();
  const info = (message) => message.startsWith("The second phase") && stop.abort();
  await t.rejects(trainOnStory(settings, { info, signal: stop.signal }), { name: "AbortError" });
  const { weights } = trained(output);
  const best = weights.read("project.weight");

  await trainOnStory({ ...settings, learning_rate: 0 });
  const after = trained(output);
  t.same(
    after.log.map(({ epoch, steps }) => [epoch, steps]),
    [
      [1, 2],
      [2, 4],
      [3, 6],
      [4, 8],
    ],
  );
  t.same(after.weights.read("project.weight"), best);
  t.match(after.page, /default, epoch 4: /);
});

t.test("the page of curves has a point for each score, shows names as text, and loads nothing", async (t) => {
  const epochs = [1, 2].map((epoch) => ({
    epoch,
    loss: { tags: 1 / epoch },
    dev: { '<img src="x">': 10 * epoch, b: 5 },
    mean: 7,
  }));
  const page = curvesPage(epochs);
  t.equal(page.match(/<circle/g).length, 8);
  t.match(page, "&#60;img src=&#34;x&#34;&#62;, epoch 2: 20");
  t.notMatch(page, /<img|<script|<link|https?:|NaN/);
  t.notMatch(curvesPage([{ epoch: 1, loss: { tags: 0 }, dev: {} }]), /CoNLL|NaN/);
});
