// Which names are one thing's or one person's, in the labelled openings of articles that no weight was fitted to.
// `wikipedia=FOLDER` holds WikiExtractor's files of English Wikipedia, and `cache=FOLDER` keeps the network's output.
import { groupBy } from "../dist/src/core/group-by.js";
import { whoIsWho } from "../dist/src/people/index.js";
import { Judge } from "../dist/src/people/scorer.js";
import { TREES, WEIGHTS } from "../dist/src/people/weights.js";
import { articles } from "../scripts/people/articles.js";
import { scratch } from "./support/data.js";
import { settings } from "./support/measure.js";
import { table } from "./support/table.js";

const { wikipedia, model = "lite", cache = scratch("articles") } = settings;
if (!wikipedia) throw new Error("Give wikipedia=FOLDER, with WikiExtractor's files of English Wikipedia.");
const all = (await articles({ wikipedia, cache, model })).filter(({ isHeldOut }) => isHeldOut);

/** How many links it takes to join the spellings within each list of mentions. */
function linksIn(lists, spellings) {
  const parents = new Map();
  const rootOf = (name) => (parents.has(name) ? rootOf(parents.get(name)) : name);
  for (const [first, ...others] of lists) {
    for (const other of others) {
      const [one, two] = [first, other].map((i) => rootOf(spellings[i]));
      if (one !== two) parents.set(two, one);
    }
  }
  return parents.size;
}

const SYSTEMS = {
  "with the stage for people": (story) => whoIsWho(story, new Judge(WEIGHTS, TREES)).spans,
  "the network alone": ({ profiles }) => profiles.map(({ span }) => span),
};
const row = table(model, "names of", "links", "precision", "recall");
for (const [system, spansOf] of Object.entries(SYSTEMS)) {
  const answers = all.map(({ story }) => spansOf(story));
  for (const kind of ["people", "things"]) {
    let [wanted, given, right] = [0, 0, 0];
    all.forEach(({ story, spellings, truths }, at) => {
      const isOfKind = (i) => story.profiles[i].animacy > 0.5 === (kind === "people");
      const names = [...truths.keys()].filter((i) => truths[i] !== undefined && isOfKind(i));
      const entities = [...groupBy(names, (i) => answers[at][i].entity).values()];
      const byTruth = (some) => [...groupBy(some, (i) => truths[i]).values()];
      wanted += linksIn(byTruth(names), spellings);
      given += linksIn(entities, spellings);
      right += linksIn(entities.flatMap(byTruth), spellings);
    });
    row(system, kind, wanted, ...[given, wanted].map((count) => ((100 * right) / count).toFixed(1)));
  }
}
console.log("\nLinks are counted as by MUC, between the different spellings of names.");
