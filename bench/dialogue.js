// How often the speaker is right in today's dialogue: the passages of scripts/people/written that no weight was fitted
// to. Settings go to `load`.
import { load } from "../dist/src/index.js";
import { passages } from "../scripts/people/passages.js";
import { settings } from "./support/measure.js";
import { table } from "./support/table.js";

const GROUPS = {
  "en.short.txt": "English snippets",
  "en.plain.txt": "English snippets",
  "en.scenes.txt": "English scenes",
};

/** The person whom most of an entity's mentions stand for. */
function personOf(entity, labelled) {
  const people = (entity?.mentions ?? []).flatMap(
    ({ head, zero }) =>
      labelled.find(({ start, end }) => !zero && start <= head.start && head.start < end)?.person ?? [],
  );
  const countOf = (person) => people.filter((one) => one === person).length;
  return people.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

const coref = await load({ ...settings, threads: Number(settings.threads ?? 1) });
const verdicts = new Map();
for (const { file, language, text, mentions, quotations } of passages().filter(({ isHeldOut }) => isHeldOut)) {
  const answer = await coref.resolve(text, { language });
  const group = GROUPS[file] ?? "seven other languages";
  for (const { start, speaker } of quotations) {
    const found = answer.quotations.find((one) => one.start <= start + 2 && start < one.end);
    const entity = answer.entities.find(({ id }) => id === found?.speaker);
    const verdict = { isRight: personOf(entity, mentions) === speaker, probability: found?.probability ?? 0 };
    verdicts.set(group, [...(verdicts.get(group) ?? []), verdict]);
  }
}
await coref.dispose();

const row = table("passages", "quotations", "right speaker", "mean probability");
const percent = (some, key) => ((100 * some.reduce((sum, one) => sum + one[key], 0)) / some.length).toFixed(1);
for (const [group, some] of verdicts) row(group, some.length, percent(some, "isRight"), percent(some, "probability"));
