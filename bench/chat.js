// Measures conversations: node bench/chat.js [turns=1000] [half=1|2] [option of load=value ...]
import { readFileSync } from "node:fs";
import { load } from "../dist/src/index.js";
import { followUpQuestions, judge } from "./support/follow-ups.js";
import { figure, table } from "./support/table.js";

const settings = Object.fromEntries(process.argv.slice(2).map((word) => word.split(/=(.*)/s)));
const { turns: length = 1000, half, ...options } = settings;
/** A turn's cost is the median of so many turns from it on. */
const SAMPLE = 21;
/** In turns, the start of a dialogue that is also tried after the start of another. */
const OPENING = 6;
const coref = await load({ threads: 1, ...options });

async function measureCost() {
  const lines = readFileSync(new URL("../examples/story.txt", import.meta.url), "utf8").split(/(?<=\.)\s+(?=\S)/);
  const turnAt = (index) => ({ speaker: index % 2 ? "Assistant" : "User", text: lines[index % lines.length].trim() });
  async function talk(count) {
    const [chat, costs] = [coref.conversation(), []];
    for (let index = 0; index < count + SAMPLE; index++) {
      const before = process.cpuUsage();
      await chat.add(turnAt(index));
      const { user, system } = process.cpuUsage(before);
      costs.push({ time: (user + system) / 1000, bytes: JSON.stringify(chat).length });
    }
    return costs;
  }
  // The first calls of a process are slower, which would flatter the late turn.
  await talk(40);
  const costs = await talk(Number(length));
  const row = table("turn", "CPU time", "saved conversation");
  for (const turn of [10, 100, Number(length)]) {
    const times = costs.slice(turn - 1, turn - 1 + SAMPLE).map(({ time }) => time);
    const median = times.sort((a, b) => a - b)[SAMPLE >> 1];
    if (median) row(figure(turn), figure(median, "ms"), figure(costs[turn - 1].bytes / 1000, "kB"));
  }
}

/** @param before The turns of another dialogue, which the chat begins with. */
async function verdictsOn({ turns, questions, half }, before = []) {
  const [chat, results] = [coref.conversation(), []];
  if (before.length > 0) await chat.add(before);
  for (const turn of turns) results.push(await chat.add(turn));
  const asked = questions.filter(({ turn }) => turn < turns.length);
  return asked.map((question) => ({ ...question, half, verdict: judge(question, results[question.turn]) }));
}

async function measureQuestions() {
  const dialogues = followUpQuestions().filter((dialogue) => !half || dialogue.half === Number(half));
  const [verdicts, switched] = [[], []];
  for (const [at, dialogue] of dialogues.entries()) {
    verdicts.push(...(await verdictsOn(dialogue)));
    const other = dialogues.at(at - 1).turns.slice(0, OPENING);
    switched.push(...(await verdictsOn({ ...dialogue, turns: dialogue.turns.slice(0, OPENING) }, other)));
  }
  const row = table("CANARD's follow-up questions", "pronouns", "rightly rewritten", "precision");
  const groups = [...new Set(verdicts.map(({ group }) => group))];
  const subsets = [
    ["all", verdicts],
    ...groups.map((name) => [name, verdicts.filter(({ group }) => group === name)]),
    ...[1, 2].map((number) => [`half ${number}`, verdicts.filter(({ half }) => half === number)]),
    [`in the first ${OPENING} turns`, verdicts.filter(({ turn }) => turn < OPENING)],
    ["the same, after another topic", switched],
  ];
  for (const [name, some] of subsets.filter(([, { length }]) => length > 0)) {
    const [right, wrong] = ["right", "wrong"].map((kind) => some.filter(({ verdict }) => verdict === kind).length);
    row(name, some.length, figure((100 * right) / some.length, "%"), figure((100 * right) / (right + wrong), "%"));
  }
}

if (Number(length) > 0) await measureCost();
console.log();
await measureQuestions();
await coref.dispose();
