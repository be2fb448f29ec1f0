import t from "tap";
import { weighSupport } from "../dist/src/model/common/support.js";

t.test("a link's margin and reach follow the entities that were chosen in the end", async (t) => {
  const items = ["PROPN", "PROPN", "PRON", "PRON"].map((wordClass) => ({ wordClass }));
  const span = (order, entity, ...probabilities) => ({
    head: order,
    order,
    entity,
    antecedents: probabilities.map((probability, index) => ({ index, probability })),
  });
  const spans = [span(0, "a", 1), span(1, "b", 0, 1), span(2, "a", 0.5, 0.25, 0.25), span(3, "a", 0.25, 0, 0.75)];
  t.strictSame(
    weighSupport(spans, items).map(({ margin, reach }) => [margin, reach]),
    [
      [0, 1],
      [0, 1],
      [0.5, 0.5],
      [1, 0.625],
    ],
  );
});
