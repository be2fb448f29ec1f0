/** Tells an "es" that stands for nothing. */
import type { Node } from "../../core/node.js";
import type { WordFacts } from "../phrase.js";
import { opensSentence, plainForm, wordAt } from "../words.js";

const WITHOUT_SUBJECT =
  /^(?:gibt|gab|geht|ging|handelte?|scheint|schien|heißt|hieß|gilt|galt|tut|tat|klopfte?|klingelte?|dauerte?|lohnte?|bedarf|empfiehlt|herrschte?|mangelte?|genügte?)$/;
const WEATHER = /^(?:ge)?(?:regne|schnei|hagel|donner|blitz|dämmer|niesel|stürm|gewitter)(?:te?|e?n)$/;
/** What a notice allows, forbids or asks, in a passive that needs no subject. */
const DONE =
  "ge(?:raucht|parkt|filmt|tanzt|feiert|lacht|sungen|arbeitet|badet|grillt|haftet|beten|warnt)|(?:fotograf|telefon)iert|empfohlen|hingewiesen|abgeraten";
/** A subject that comes late, the time, a saying, a passive without a subject, or a clause. */
const AFTER_DUMMY = new RegExp(
  [
    String.raw`^(?:fehl|bleib|blieb|komm|kam|steh|stand|lieg|lag|herrsch|folg|en?tst|best[ae]|leb|war einmal)\S* (?:\S+ )?k?ein`,
    String.raw`^(?:ist|war|wird|wurde) (?:\S+ )?(?:dunkel|hell|spät|früh|zeit|nacht|abend|morgen|\S+ uhr) `,
    "^(?:nicht |sehr )?(?:eilig|satt|leid) ",
    `^(?:wird|wurde|darf|durfte|kann|soll|muss) (?:[^,]* )?(?:${DONE}) `,
    "^(?:darf|durfte) [^,]* werden ",
    String.raw`^(?:[^,]* )?(?:(?:kommt|kam) (?:\S+ )?zu[mr]? |zu[mr]? [^,]* (?:ge)?komm|(?:gibt|gab|geben|gegeben) [.,;!?])`,
    "^[^,]* (?:dar(?:auf|an|um) [^,]*,|, (?:dass|daß|ob) )",
    String.raw`^[^,]* (?:,|verboten|untersagt|erlaubt|gestattet|ratsam) (?!um |ohne )[^,]*zu ?\S+[elr]n [.,;!?]`,
  ].join("|"),
);
/** These take no object, so a noun after them is their subject, or says who "es" is. */
const WITHOUT_OBJECT =
  /^(?:ist|war|sei|wäre|wird|wurde|(?:be|ent)?(?:steht|stand)|drohte?|fehlte?|(?:er)?folgte?|bleibt|blieb|kommt|kam|liegt|lag)$/;

export function isDummy(es: Node, lexicon: WordFacts, verb?: Node): boolean {
  const after = es.sentence.words.slice(es.ord, es.ord + 20);
  const end = after.findIndex((word) => /^(?:PUNCT|[CS]CONJ)$/.test(lexicon.classOf(word)));
  const clause = end < 0 ? after : after.slice(0, end);
  const form = plainForm(verb);
  if (WITHOUT_SUBJECT.test(form) || [verb, ...clause].some((word) => WEATHER.test(plainForm(word)))) return true;
  // A verb in the plural has another subject.
  if (opensSentence(es) && /(?:en|sind)$/.test(form)) return true;
  if (/^(?:kommt|kam)$/.test(form) && /^zu[mr]?$/.test(plainForm(wordAt(es, 1)))) return true;
  const next = clause.find((word) => word !== verb && !/^(?:ADV|ADJ|PART)$/.test(lexicon.classOf(word)));
  const isPassive = clause.some((word) => word.form === "werden");
  if ((WITHOUT_OBJECT.test(form) || isPassive) && /^(?:DET|NOUN|PROPN)$/.test(lexicon.classOf(next))) return true;
  return AFTER_DUMMY.test(`${after.map(plainForm).join(" ")} `);
}
