// Speakers and links in short texts of today: the passages of scripts/people/written that no weight was fitted to.
// Settings go to `load`.
import { load } from "../dist/src/index.js";
import { labelAt, passages } from "../scripts/people/passages.js";
import { settings } from "./support/measure.js";
import { table } from "./support/table.js";

const GROUPS = {
  "en.plain.txt": "snippets of dialogue",
  "en.short.txt": "snippets of dialogue",
  "en.scenes.txt": "scenes and reports",
  "en.told.txt": "people's names and pronouns",
  "en.strangers.txt": "people without names, and reports",
  "en.they.txt": '"they"',
  "en.it.txt": '"it"',
  "en.firms.txt": "descriptions of firms",
};

/** The label that most of an entity's mentions have. */
function labelOf(entity, labels) {
  const own = (entity?.mentions ?? []).flatMap((mention) => labels.get(mention)?.entity ?? []);
  const countOf = (label) => own.filter((one) => one === label).length;
  return own.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

function count(sums, { mentions, quotations }, answer) {
  const found = answer.entities.flatMap((entity) => entity.mentions.filter(({ zero }) => !zero));
  const labels = new Map(found.map((one) => [one, labelAt(mentions, one.start, one.end, one.head.start)]));
  for (const { start, speaker } of quotations) {
    const quotation = answer.quotations.find((one) => one.start <= start + 2 && start < one.end);
    const entity = answer.entities.find(({ id }) => id === quotation?.speaker);
    sums.quotations++;
    sums.speakers += Number(labelOf(entity, labels) === speaker);
  }
  sums.links += mentions.length - new Set(mentions.map(({ entity }) => entity)).size;
  for (const entity of answer.entities) {
    const chain = [...new Set(entity.mentions.flatMap((mention) => labels.get(mention) ?? []))];
    const right = chain.length - new Set(chain.map(({ entity }) => entity)).size;
    sums.right += right;
    sums.made += Math.max(chain.length - 1, 0);
  }
}

const coref = await load({ ...settings, threads: Number(settings.threads ?? 1) });
const groups = new Map();
for (const passage of passages().filter(({ isHeldOut }) => isHeldOut)) {
  const group = GROUPS[passage.file] ?? "dialogue in seven other languages";
  if (!groups.has(group)) groups.set(group, { quotations: 0, speakers: 0, links: 0, right: 0, made: 0 });
  count(groups.get(group), passage, await coref.resolve(passage.text, { language: passage.language }));
}
await coref.dispose();

const row = table("passages", "quotations", "right speaker", "links", "precision", "recall");
const percent = (part, whole) => (whole ? ((100 * part) / whole).toFixed(1) : "");
for (const [group, { quotations, speakers, links, right, made }] of groups)
  row(group, quotations || "", percent(speakers, quotations), links, percent(right, made), percent(right, links));
console.log("\nLinks are counted as by MUC, over the mentions that the passages mark.");
