// Loads a model once, and resolves texts with it: node examples/embed.js
import { readFile } from "node:fs/promises";
import { load } from "udcoref";

const coref = await load({ singletons: false });
try {
  const text = await readFile(new URL("story.txt", import.meta.url), "utf8");
  const { entities } = await coref.resolve(text, { signal: AbortSignal.timeout(60_000) });
  for (const { name, mentions } of entities) {
    console.log(`${name}: ${mentions.map(({ start, end }) => text.slice(start, end)).join(", ")}`);
  }
} finally {
  await coref.dispose();
}
