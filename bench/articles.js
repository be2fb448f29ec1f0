// How well the stage for people agrees with the network of `large`, on the openings of articles.
// `wikipedia=FOLDER` holds WikiExtractor's files of English Wikipedia.
import { load } from "../dist/src/index.js";
import { articles } from "./support/articles.js";
import { settings } from "./support/measure.js";
import { table } from "./support/table.js";

if (!settings.wikipedia) throw new Error("Give wikipedia=FOLDER, with WikiExtractor's files of English Wikipedia.");
const texts = articles(settings.wikipedia);

async function answersOf(options) {
  const coref = await load({ ...options, singletons: true });
  const answers = await coref.resolve(texts);
  await coref.dispose();
  return answers;
}

/** The teacher's names of people, and its "he" and "she", each with its entity there and in our answer. */
function mentionsOf(teacher, ours) {
  const listed = ({ entities }) => entities.flatMap((entity) => entity.mentions.map((one) => ({ ...one, entity })));
  const found = listed(ours);
  return listed(teacher).flatMap(({ entity, kind, text, head, start }) => {
    if (!(kind === "name" ? entity.type === "person" : /^(?:he|him|his|she|her)$/i.test(text))) return [];
    const match =
      found.find((one) => one.head.start === head.start) ??
      found.findLast(
        (one) => one.kind === kind && one.start >= start && one.start <= head.start && head.end <= one.end,
      );
    return { kind, truth: entity, entity: match?.entity ?? {} };
  });
}

/** As in B³, by the names that share each mention's entity. A pronoun counts only if the teacher has a name for it. */
function score(mentions, kind) {
  const [precisions, recalls] = [[], []];
  for (const all of mentions) {
    const names = all.filter((one) => one.kind === "name");
    for (const { truth, entity } of all.filter((one) => one.kind === kind)) {
      const [wanted, given] = [
        names.filter((one) => one.truth === truth),
        names.filter((one) => one.entity === entity),
      ];
      if (wanted.length === 0) continue;
      const right = given.filter((one) => one.truth === truth).length;
      recalls.push(right / wanted.length);
      if (given.length > 0) precisions.push(right / given.length);
    }
  }
  return [precisions, recalls].map((shares) => ((100 * shares.reduce((a, b) => a + b)) / shares.length).toFixed(1));
}

const teacher = await answersOf({ model: "large", people: false });
const row = table("lite", "names: precision", "recall", "pronouns: precision", "recall");
for (const people of [true, false]) {
  const mentions = (await answersOf({ people })).map((answer, at) => mentionsOf(teacher[at], answer));
  row(people ? "with the stage" : "its network alone", ...score(mentions, "name"), ...score(mentions, "pronoun"));
}
