import fc from "fast-check";
import t from "tap";
import { MOVES, marginalsOf } from "../dist/src/people/chain.js";

/** The move from one pair to the next, by its definition. */
function moveOf([speaker, addressee], [next, hearer]) {
  const name = (person) => (person === undefined ? "C" : person === speaker ? "A" : person === addressee ? "B" : "C");
  return MOVES.indexOf(`${name(next)} to ${name(hearer)}`);
}

/** Sums over every sequence of pairs. */
function enumerated(steps) {
  let paths = [{ places: [], moves: [], score: 0 }];
  for (const [at, { people, speaks, hears, moves }] of steps.entries()) {
    const pairs = people.flatMap((_, s) => people.flatMap((_, a) => (s !== a || s === 0 ? [[s, a]] : [])));
    paths = paths.flatMap((path) =>
      pairs.map(([s, a]) => {
        const last = path.places.at(-1)?.map((place) => steps[at - 1].people[place]);
        const move = last ? moveOf(last, [people[s], people[a]]) : -1;
        const score = path.score + speaks[s] + hears[a] + (moves[move] ?? 0);
        return { places: [...path.places, [s, a]], moves: [...path.moves, move], score };
      }),
    );
  }
  const mass = (test) => paths.reduce((sum, path) => sum + (test(path) ? Math.exp(path.score) : 0), 0);
  const total = mass(() => true);
  const marginals = steps.map(({ people }, at) => ({
    speaks: people.map((_, s) => mass(({ places }) => places[at][0] === s) / total),
    hears: people.map((_, a) => mass(({ places }) => places[at][1] === a) / total),
    moves: MOVES.map((_, move) => mass(({ moves }) => moves[at] === move) / total),
  }));
  return { marginals, logTotal: Math.log(total) };
}

t.test("a conversation's marginals are those of summing over every way that it may go", async (t) => {
  const scores = (length) =>
    fc.array(fc.double({ min: -4, max: 4, noNaN: true }), { minLength: length, maxLength: length });
  const step = fc.shuffledSubarray(["Ann", "Bob", "Cyd", "Dan"], { maxLength: 3 }).chain((names) => {
    const size = names.length + 1;
    return fc.record({
      people: fc.constant([undefined, ...names]),
      speaks: scores(size),
      hears: scores(size),
      moves: scores(6),
    });
  });
  const numbers = ({ marginals, logTotal }) => [
    logTotal,
    ...marginals.flatMap(({ speaks, hears, moves }) => [...speaks, ...hears, ...moves]),
  ];
  const agrees = (steps) => {
    const expected = numbers(enumerated(steps));
    return numbers(marginalsOf(steps)).every((value, i) => Math.abs(value - expected[i]) < 1e-6);
  };
  t.doesNotThrow(() =>
    fc.assert(fc.property(fc.array(step, { minLength: 1, maxLength: 3 }), agrees), { seed: 1, numRuns: 60 }),
  );
});
