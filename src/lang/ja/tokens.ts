import type { TokenRules } from "../definition.js";

// Japanese follows the JUMAN standard, as the corpus that the models learned from does: particles and the suffixes
// of nouns are words, while a verb or an adjective keeps its ending.
const HAN = String.raw`\p{sc=Han}`;
const KANA = String.raw`[\p{sc=Kana}ー]`;
const whole = (source: string) => new RegExp(`^(?:${source})$`, "u");

/** Each cuts a word into its groups. */
const CUTS = [
  `([にとでをへ])(は|も|の|か|して|し|いう|いった|いえ[ばる]?|ともに|なり|なる|よ[っりる]て?|お[いけ].*|ついて|かけて|あた.+|とって|もって|て|${HAN}.+)`,
  `(${HAN}+|[こそあ]れら?|こと|もの|ほか|ほう|ため|何らか)([のにがはをとで])`,
  `([こそあ]れ|彼|彼女)(ら|たち)`,
  `(.*[かがさたなばまらわ])(れ[るたて]?|せる)`,
  `([一二三四五六七八九]|ひと|ふた)([つ人])`,
  `(第)(${HAN}+)`,
  `([東西南北大高短中長諸旧新各副非])(${HAN}{2}|${KANA}{3,})`,
  `(${HAN}{2}|${KANA}{2,})(${HAN}{1,2})`,
  `(し)(ない)`,
  `(て)(い[たるく]?|きた?)`,
].map(whole);
const UNCUT = whole("特に|主に|単に|既に|更に|共に|常に|実に|先に|次に|真の|でも|一般に|同時に");

function split(word: string): string[] {
  if (word.length < 2 || UNCUT.test(word)) return [word];
  for (const cut of CUTS) {
    const parts = cut.exec(word);
    if (parts) return parts.slice(1).flatMap(split);
  }
  return [word];
}

const PARTICLE = "[はがをにのともでへや]|から|まで|より|など|だけ|のみ|ほど|ら|たち|さん|ごと|こそ|しか|および";
const PRONOUN = whole("[彼私僕俺君我]|彼女|あなた|[こそあ]れ");

/** Each joins a word that ends as its first part says to one that is its second. */
const JOINS = [
  [String.raw`[\p{sc=Hira}${HAN}]`, "[たてっん]|っ[たて].?|ん[だで]|たり|たら"],
  ["[っん]", "[だで]"],
  ["[えけせてねめれっ]", "ば"],
  ["た", "り"],
  ["^で", "あ[るりっろ].?"],
  [`${HAN}で`, "あ[るりっろ].?"],
  ["的|よう", "[になで]|である"],
  [`${HAN}|[まらか]`, "な"],
  ["^ら", "れ.?"],
  [`(?<!${HAN})${HAN}`, `(?!(?:${PARTICLE}|つ|こと|する|さ)$|[にとでのをはがもな].)\\p{sc=Hira}{1,3}`],
  [`${HAN}[づま]`, "[いきくりる]"],
  [KANA, `${KANA}{1,2}`],
  [`^${KANA}{1,2}`, `${KANA}+`],
].map(([end, next]) => [new RegExp(`(?:${end})$`, "u"), whole(next)]);

function join(words: string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    if (last && !PRONOUN.test(last) && JOINS.some(([end, next]) => next.test(word) && end.test(last)))
      joined[joined.length - 1] += word;
    else joined.push(word);
  }
  return joined;
}

export const tokens: Partial<TokenRules> = {
  mendUnspaced: (words) => join(words.flatMap(split)),
};
