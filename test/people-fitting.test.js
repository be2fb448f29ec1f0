import t from "tap";
import { Judge } from "../dist/src/people/scorer.js";
import { Boosting } from "../scripts/people/boosting.js";
import { Regression } from "../scripts/people/regression.js";

const SETTINGS = { penalty: 0.1, epochs: 40, rarest: 2 };
const choice = (table, clues) => ({ tables: [table], clues });

t.test("the fitted probability of a choice is the share of the examples in which it was right", async (t) => {
  const regression = new Regression();
  const choices = [choice("link", { near: true }), choice("link", {})];
  for (let i = 0; i < 100; i++) regression.addChoice(choices, [i % 5 > 0, i % 5 === 0]);
  regression.addChoice([choice("link", { once: true }), choices[1]], [true, false]);
  const { tables } = regression.fit({}, SETTINGS);
  t.ok(Math.abs(new Judge(tables).link(choices)[0] - 0.8) < 0.02);
  t.equal(tables.link.once, undefined, "a clue that was seen once gets no weight");
});

t.test("hidden units learn that either of two clues speaks for a choice, and both together do not", async (t) => {
  const cases = [0, 1, 2, 3].map((bits) => ({ bias: true, near: bits & 1, named: bits >> 1 }));
  const choicesOf = (clues) => [choice("link", clues), { tables: [], clues: {} }];
  const share = ({ near, named }) => (near === named ? 0.1 : 0.9);
  const regression = new Regression();
  for (const clues of cases)
    for (let i = 0; i < 100; i++)
      regression.addChoice(choicesOf(clues), [i < 100 * share(clues), i >= 100 * share(clues)]);
  const errorWith = (hidden) => {
    const judge = new Judge(regression.fit({}, { ...SETTINGS, epochs: 200, hidden }).tables);
    return Math.max(...cases.map((clues) => Math.abs(judge.link(choicesOf(clues))[0] - share(clues))));
  };
  t.ok(errorWith({ link: 0.1 }) < 0.15);
  t.ok(errorWith({}) > 0.3);
});

t.test("speakers who take turns teach that the parts swap, though no addressee is labelled", async (t) => {
  const people = ["Ann", "Bob"];
  const none = people.map(() => choice("speaks", {}));
  const moves = Array.from({ length: 6 }, (_, move) => choice(`move ${move}`, { bias: true }));
  const steps = [0, 1, 0, 1, 0].map((speaker) => ({
    people,
    speaks: none,
    hears: none,
    moves,
    right: { speaks: people.map((_, at) => at === speaker) },
  }));
  const regression = new Regression();
  for (let i = 0; i < 5; i++) regression.addConversation(steps);
  const { tables } = regression.fit({}, SETTINGS);
  t.ok(tables["move 0"].bias > tables["move 1"].bias + 2);
});

t.test("trees learn the shares of clues that count only together", async (t) => {
  const boosting = new Boosting();
  const share = ({ alike, links }) => (alike && links > 2 ? 0.9 : 0.2);
  const cases = [true, false].flatMap((alike) => [0, 1, 2, 3, 4].map((links) => ({ alike, links })));
  for (const clues of cases)
    for (let i = 0; i < 100; i++) boosting.add({ ...clues, idle: i % 2, vain: i % 5 }, i < 100 * share(clues));
  const judge = new Judge({}, boosting.fit({ count: 200, depth: 2, rate: 0.1, penalty: 5, fewest: 10 }).trees);
  for (const clues of cases) t.ok(Math.abs(judge.pair({ tables: [], clues }) - share(clues)) < 0.07);
});

t.test("weights that are fitted beside fixed ones make up only what those lack", async (t) => {
  const start = { link: { near: Math.log(2) } };
  const regression = new Regression(/: reports$/);
  const choices = [choice("link", { near: true, reports: true }), choice("link", {})];
  for (let i = 0; i < 100; i++) regression.addChoice(choices, [i % 5 > 0, i % 5 === 0]);
  regression.addChoice([choice("link", { near: true }), choices[1]], [false, true]);
  t.equal(regression.size, 100, "an example without a free weight is left out");
  const { tables } = regression.fit(start, SETTINGS);
  t.strictSame(Object.keys(tables.link), ["reports"]);
  t.ok(Math.abs(tables.link.reports - Math.log(2)) < 0.1, "odds of 4 are 2 times 2");
});
