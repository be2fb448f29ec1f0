// Lists the given names that are only men's or only women's, in src/lang/given-names.ts.
// They come from GAP's train set, whose two candidates have the gender of their pronoun, from annotated corpora, and
// from the model-written list in teaching/written, where that data does not contradict it.
import { readFileSync, writeFileSync } from "node:fs";
import { shared, unpacked } from "../bench/support/data.js";
import { isHeldOut } from "../bench/support/replacement-sets.js";
import { ReadAny } from "../dist/blocks/all.js";
import { Reading } from "../dist/src/answer/chains.js";
import { genderOfPronoun } from "../dist/src/answer/naming/gender.js";
import { rulesOf } from "../dist/src/lang/languages.js";
import { titleOf } from "../dist/src/lang/names.js";

const CORPORA = `en_litbank-train.conll no_bokmaalnarc-train.conllu no_nynorsknarc-train.conllu nl_openboek-train.conll
  more/da_cdt-train.conllu`.split(/\s+/);

/** For each given name, the full names of its bearers by gender. */
const bearers = new Map();
/** How often each word is a common one, or ends a name: "Big" and "Chen" open names too. */
const otherUses = new Map();
const countOther = (word) => otherUses.set(word, (otherUses.get(word) ?? 0) + 1);

function add(name, gender, language) {
  const [given, ...rest] = name.toLowerCase().split(" ");
  if (rest.length === 0 || !/^\p{Lu}\p{Ll}{2,} \p{Lu}/u.test(name) || given === "the" || titleOf(given, language))
    return;
  countOther(rest.at(-1));
  if (!bearers.has(given)) bearers.set(given, { m: new Set(), f: new Set() });
  bearers.get(given)[gender]?.add(name);
}

for (const [index, line] of unpacked("cases/pronouns/en_gap-train.jsonl.gz").trim().split("\n").entries()) {
  const { text, group, candidates } = JSON.parse(line);
  for (const word of (!isHeldOut(index) && text.match(/(?<= )\p{Ll}+/gu)) || []) countOther(word);
  for (const [start, end] of isHeldOut(index) ? [] : candidates) {
    // A candidate may be a part of a name that the text has in full.
    const part = text.slice(start, end);
    const full = text.match(/\p{Lu}\p{Ll}+(?: \p{Lu}[\p{Ll}.]+)+/gu)?.find((name) => name.startsWith(`${part} `));
    add(full ?? part, group === "he" ? "m" : "f", rulesOf("en"));
  }
}
for (const corpus of CORPORA) {
  for await (const document of ReadAny({ files: shared(`corpora/${corpus}.gz`) })) {
    for (const { words } of document.sentences) for (const { form } of words) countOther(form);
    const { chains, names } = new Reading(document);
    for (const { mentions, name } of chains) {
      const genders = new Set(mentions.flatMap((mention) => genderOfPronoun(mention, names.lexicon) ?? []));
      if (name.kind === "name" && genders.size === 1) add(name.text, [...genders][0], names.lexicon.language);
    }
  }
}

const [, male, female] = readFileSync(new URL("../teaching/written/names.txt", import.meta.url), "utf8").split(
  /^= .*/m,
);
const written = { m: male.toLowerCase().match(/\p{L}+/gu), f: female.toLowerCase().match(/\p{L}+/gu) };
const countOf = (given, gender) => bearers.get(given)?.[gender].size ?? 0;
const isAttested = (given, gender) => countOf(given, gender) >= Math.max(2, otherUses.get(given) ?? 0);

const listOf = (gender, other) =>
  [...new Set([...bearers.keys(), ...written[gender]])]
    .filter((given) => written[gender].includes(given) || isAttested(given, gender))
    .filter((given) => countOf(given, other) * 10 < Math.max(countOf(given, gender), 1))
    .sort()
    .join(" ")
    .replace(/(.{100}\S*) /g, "$1\n  ");
writeFileSync(
  new URL("../src/lang/given-names.ts", import.meta.url),
  `// Written by scripts/list-given-names.js.
import { wordSet } from "./words.js";

const MALE = wordSet(\`
  ${listOf("m", "f")}\`);
const FEMALE = wordSet(\`
  ${listOf("f", "m")}\`);

/** @param name In lower case. */
export function genderOfGivenName(name: string): "m" | "f" | undefined {
  return MALE.has(name) ? "m" : FEMALE.has(name) ? "f" : undefined;
}

/** @param words With spaces between them, in any letter case. */
export function opensWithGivenName(words: string): boolean {
  return genderOfGivenName(words.split(" ")[0].toLowerCase()) !== undefined;
}
`,
);
