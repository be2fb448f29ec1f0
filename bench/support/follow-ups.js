import { unpacked } from "./data.js";

/**
 * CANARD's dev questions that hold a marked pronoun, gathered into their dialogues. Each case's text is a dialogue up
 * to its question, with `Speaker: ` before each turn. The dialogues are divided into two halves by their first turn.
 */
export function followUpQuestions() {
  const cases = unpacked("cases/pronouns/en_canard-dev.jsonl.gz").trim().split("\n").map(JSON.parse);
  const [dialogues, openings] = [[], []];
  for (const { text, group, pronoun, candidates } of cases.toSorted((a, b) => b.text.length - a.text.length)) {
    const turns = text.split(/\n(?=(?:User|Assistant): )/).map((line) => {
      const [, speaker, words] = /^(\w+): (.*)/s.exec(line);
      return { speaker, text: words };
    });
    let dialogue = dialogues.find((longer) => `${longer.text}\n`.startsWith(`${text}\n`));
    if (!dialogue) {
      dialogue = { text, turns, questions: [] };
      dialogues.push(dialogue);
      openings.push(turns[0].text);
    }
    const [[start, end]] = candidates.filter(([, , isReferent]) => isReferent);
    const turnStart = text.length - turns.at(-1).text.length;
    dialogue.questions.push({
      group,
      turn: turns.length - 1,
      start: pronoun[0] - turnStart,
      name: text.slice(start, end),
    });
  }
  const topics = [...new Set(openings)].sort();
  return dialogues.map((dialogue) => ({ ...dialogue, half: 1 + (topics.indexOf(dialogue.turns[0].text) % 2) }));
}

const wordsOf = (text) => (text.toLowerCase().match(/[\p{L}\p{N}_]{2,}/gu) ?? []).filter((word) => word !== "the");

/** A replacement is right if it shares a word with the referent's name. */
export function judge({ start, name }, { text, edits }) {
  const edit = edits.find(({ from }) => from.start === start);
  if (!edit) return "kept";
  return wordsOf(text.slice(edit.to.start, edit.to.end)).some((word) => wordsOf(name).includes(word))
    ? "right"
    : "wrong";
}
