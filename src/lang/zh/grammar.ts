import type { Grammar, Label } from "../grammar.js";
import { spell } from "../phrase.js";
import { uninflected } from "../uninflected.js";

const CLASSIFIER =
  "[名位个個对對只隻家群些条條件座辆輛架艘本份张張台部项項场場支批种種间間所头頭匹棵封款栋棟套块塊把篇首颗顆]";
/** "A", "a certain" or a number, at the start of a phrase or after its attribute. */
const INDEFINITE = new RegExp(
  `(?<![这這那该該第同唯十百千万萬])(?:某?一|某)(?=${CLASSIFIER})|^(?=[两兩三四五六七八九十]+${CLASSIFIER})`,
);
/** Inserted again, these would be somebody else. */
const UNSPECIFIC = /^(?:每|任何|另外?一|又一)/;
const TRADITIONAL = /[這個們說為來時會國對發現傷醫學車員長開過還見從]/;

/** 一名男孩 is 这名男孩 by now, and 某男孩 is 该男孩. */
function definite({ pieces, phrase }: Label): string | undefined {
  const text = spell(pieces);
  if (UNSPECIFIC.test(text)) return undefined;
  const [near, said] = phrase?.head.sentence.words.some(({ form }) => TRADITIONAL.test(form)) ? "這該" : "这该";
  if (INDEFINITE.test(text)) return text.replace(INDEFINITE, near);
  const bare = pieces.slice(0, -1).find((piece) => /^[一某]$/.test(piece.text));
  if (bare && !new RegExp(bare.text + CLASSIFIER).test(text)) bare.text = said;
  return spell(pieces);
}

const plain = uninflected(/^(?:(?:等|们|們|自身|自己)$|[俩倆仨]|[两兩二三]人)/, /^[同这该]/, definite);

export const grammar: Grammar = {
  ...plain,
  // One character is what a model has left of a name.
  replace: (site) => (isFragment(site.label) ? undefined : plain.replace(site)),
};

function isFragment({ kind, phrase, pieces }: Label): boolean {
  return kind === "name" && phrase !== undefined && /^\p{sc=Han}$/u.test(spell(pieces));
}
