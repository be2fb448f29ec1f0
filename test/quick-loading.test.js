import { rolldown } from "rolldown";
import t from "tap";
import { quickLoading } from "../scripts/quick-loading.js";

async function respelt(t, code) {
  const bundle = await rolldown({ input: `${t.testdir({ "in.js": code })}/in.js`, plugins: [quickLoading] });
  const [{ code: text }] = (await bundle.generate()).output;
  return { text, module: await import(`data:text/javascript,${encodeURIComponent(text)}`) };
}

t.test("patterns keep their meaning, and those that remember a match stay apart", async (t) => {
  const { text, module } = await respelt(
    t,
    String.raw`const opening = "é😀";
      export const plain = () => /^\p{Lu}["\\/]$/iu;
      export const all = () => /a/g;
      export const half = (n) => opening.length / n / 1;`,
  );
  t.match(text, "new RegExp");
  t.strictSame(module.plain(), /^\p{Lu}["\\/]$/iu);
  t.equal(module.plain(), module.plain());
  t.not(module.all(), module.all());
  t.equal(module.half(3), 1);
});

t.test("long data becomes JSON only if JSON can hold it", async (t) => {
  const numbers = Array.from({ length: 900 }, (_, at) => (at - 450) / 8);
  const { text, module } = await respelt(
    t,
    `export const data = { "a b": [${numbers}], c: [null, true, "é"] };
      export const odd = [${numbers}, -0, undefined, , 1e999];
      export const endless = [${numbers}, 1e999];`,
  );
  t.equal(text.match(/JSON\.parse/g).length, 1);
  t.strictSame(module.data, { "a b": numbers, c: [null, true, "é"] });
  t.ok(Object.is(module.odd.at(-4), -0));
  t.equal(module.endless.at(-1), Infinity);
});
