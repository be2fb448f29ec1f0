// The work that needs no model, beside Udapi (--peer udapy=...) and the official scorer (--peer scorer=...).
import { countWords, oneDocument, repeated, scratch, unpacked } from "./support/data.js";
import { measure, ours, peer } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const row = table("work", "time", "memory", "peer's time", "peer's memory", "times as fast");

async function compare(work, command, peerCommand, options) {
  const own = await measure(command, options);
  const other = peerCommand && (await measure(peerCommand, options));
  const cells = (result) => [figure(result?.seconds, "s"), figure(result?.megabytes, "MB")];
  row(work, ...cells(own), ...cells(other), figure(other && other.seconds / own.seconds));
}

const moveHead = ["-s", "corefud.MoveHead"];
const key = unpacked("corpora/en_gum-dev.conllu.gz");
const response = unpacked("cases/scorer/noisy/en_gum-dev.response.gz");
const tiny = scratch("tiny.conllu", oneDocument(key, 20));
await compare("`-s corefud.MoveHead`, two sentences", ours(...moveHead), peer("udapy", ...moveHead), { input: [tiny] });

const pair = [scratch("key.conllu", key), scratch("response.conllu", response)];
await compare("`score`, `en_gum` dev and a noisy response", ours("score", ...pair), peer("scorer", ...pair));

// The official scorer compares every mention with every other, and is left out here.
const book = [key, response].map((text, side) => scratch(`book-${side}.conllu`, oneDocument(text, 200_000)));
await compare("`score`, one document of 200,000 words", ours("score", ...book));

const train = unpacked("corpora/en_gum-train.conllu.gz");
const large = scratch("large.conllu", repeated(train, 10));
const size = (times) => `\`-s corefud.MoveHead\`, ${figure((countWords(train) * times) / 1e6)} million words`;
await compare(size(10), ours(...moveHead), peer("udapy", ...moveHead), { input: [large], runs: 1 });
await compare(size(100), ours(...moveHead), undefined, { input: Array(10).fill(large), runs: 1 });
