import type { TokenRules } from "../definition.js";
import { wordSet } from "../words.js";

const PRONOUN_FIRST = /^([他她它牠祂你妳您我咱][们們]?)(.*)$/u;
const PRONOUN_LAST = /^(.)([他她它你我])$/u;
/** Words that only look as if a pronoun were in them. */
const NO_PRONOUN =
  wordSet(`他人 他乡 他鄉 他国 他國 他杀 他殺 他日 他处 他處 他者 他律 他方 他山之石 我国 我國 我军 我軍 我方 我党 我黨 我辈 我輩
  我行我素 你死我活 其他 其它 其她 吉他 利他 排他 犹他 猶他 自我 忘我 故我 非我 无我 無我 迷你`);

/** The dictionary takes "he is at" for a word, and a mention of "he" would then swallow its neighbour. */
function splitPronouns(words: string[]): string[] {
  const found: string[] = [];
  for (const word of words) {
    const parts = NO_PRONOUN.has(word) ? undefined : (PRONOUN_FIRST.exec(word) ?? PRONOUN_LAST.exec(word));
    for (const part of parts?.slice(1).filter(Boolean) ?? [word]) {
      if (/^[们們]$/.test(part) && PRONOUN_FIRST.exec(found.at(-1) ?? "")?.[2] === "") found[found.length - 1] += part;
      else found.push(part);
    }
  }
  return found;
}

export const tokens: Partial<TokenRules> = {
  mendUnspaced: splitPronouns,
};
