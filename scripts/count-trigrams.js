// Writes src/lang/en/trigrams.ts from English corpora. The shipped list counts the train splits of OntoGUM and LitBank.
// Usage: node scripts/count-trigrams.js FILE...
import { writeFileSync } from "node:fs";
import { ReadAny } from "../dist/blocks/all.js";
import { trigramsOf } from "../dist/src/lang/en/spelling.js";

const KEPT = 2000;

const add = (counts, key, count) => counts.set(key, (counts.get(key) ?? 0) + count);
const [words, trigrams] = [new Map(), new Map()];
for await (const { sentences } of ReadAny({ files: process.argv.slice(2) })) {
  for (const { form } of sentences.flatMap((sentence) => sentence.words)) {
    if (/^[a-z]{4,}$/.test(form)) add(words, form, 1);
  }
}
// The root keeps a few frequent words from crowding out the rare ones that terse texts consist of.
for (const [word, count] of words) for (const trigram of trigramsOf(word)) add(trigrams, trigram, Math.sqrt(count));

const kept = [...trigrams].sort((a, b) => b[1] - a[1]).slice(0, KEPT);
const list = kept.map(([trigram]) => trigram).sort();
writeFileSync(
  new URL("../src/lang/en/trigrams.ts", import.meta.url),
  `// Written by scripts/count-trigrams.js.\nexport const TRIGRAMS = \`\n${list.join(" ").replace(/(.{115}) /g, "$1\n")}\`;\n`,
);
