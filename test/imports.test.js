import { cruise } from "dependency-cruiser";
import t from "tap";
import rules from "../.dependency-cruiser.js";

/** The imports that the project's rules refuse in a tree of these files. */
async function refused(t, src) {
  const { options, ...ruleSet } = structuredClone(rules);
  const settings = { ...options, ruleSet, validate: true, baseDir: t.testdir({ src }) };
  const { output } = await cruise(["src"], settings, options.enhancedResolveOptions);
  return [...new Set(output.summary.violations.map(({ from, to }) => `${from} -> ${to}`))];
}

t.test("an import that the list allows passes", async (t) => {
  t.same(await refused(t, { core: { "a.ts": "" }, disk: { "b.ts": 'import "../core/a.js"; import "node:fs";' } }), []);
});

t.test("core may not import the browser's library", async (t) => {
  const tree = { core: { "a.ts": 'import "../library/web/b.js";' }, library: { web: { "b.ts": "" } } };
  t.same(await refused(t, tree), ["src/core/a.ts -> src/library/web/b.ts"]);
});

t.test("the browser's library may not import Node's modules, directly or through another file", async (t) => {
  const web = { "a.ts": 'import "node:fs";', "b.ts": 'import "../c.js";' };
  t.same(await refused(t, { library: { web, "c.ts": 'import "node:os";' } }), [
    "src/library/web/a.ts -> fs",
    "src/library/web/b.ts -> os",
  ]);
});

t.test("a folder that the list does not name may import nothing", async (t) => {
  const tree = { core: { "a.ts": "" }, misc: { "b.ts": 'import "../core/a.js";' } };
  t.same(await refused(t, tree), ["src/misc/b.ts -> src/core/a.ts"]);
});
