/** The rules for a language that says nothing else. */
import type { Definition, DialogueRules, Language, NameRules, TokenRules, WordRules } from "./definition.js";
import { Pronouns } from "./pronouns.js";

const NONE: ReadonlySet<string> = new Set();

const TOKENS: TokenRules = {
  abbreviations: {},
  anywhere: {},
  hasDottedOrdinals: true,
  fused: new Map(),
  joinsAtHyphen: () => true,
  hasHangingHyphens: true,
  writesHanAsWords: false,
  tagVerbs: NONE,
};

const WORDS: WordRules = {
  functionWords: NONE,
  closedClasses: {},
  conjunctions: NONE,
  copula: "between",
  linking: NONE,
  dubbing: NONE,
  reflexives: NONE,
  roleMarkers: NONE,
  objectMarkers: NONE,
  partyMarkers: NONE,
  gerundMarkers: NONE,
  adverbNouns: NONE,
  quantifiers: NONE,
  forPronoun: /^(?:pronou?n|pronom|voornaamwoord|местоимени|zájmen|zaim)/,
  citing: NONE,
  jointly: NONE,
  relatives: NONE,
  opposites: new Map(),
  capitalisesNouns: false,
  stemOf: (form) => form,
  showPronoun: (form) => form,
};

const NAMES: NameRules = {
  titles: {},
  courtesyTitles: NONE,
  offices: NONE,
  roles: NONE,
  pluralTitles: NONE,
  sovereigns: NONE,
  surnames: NONE,
  endearments: NONE,
  ages: new Map(),
  articles: NONE,
  petNames: "",
  ordinals: "",
  famous: [],
  isKnownAbroad: false,
  honorifics: NONE,
  selves: NONE,
  maleNouns: NONE,
  femaleNouns: NONE,
  followsNoun: false,
  hasSmallTitles: false,
  capitalisesAll: false,
  respell: (word) => word,
  areCases(a, b) {
    let shared = 0;
    while (shared < a.length && a[shared] === b[shared]) shared++;
    // No case turns a last consonant into another, so Iran is not Irak.
    if ([a, b].every((word) => /^[b-df-hj-np-tv-xzб-джзк-нп-тф-щ]$/.test(word.slice(shared)))) return false;
    return shared >= Math.max(3, Math.min(a.length, b.length) - 2, Math.max(a.length, b.length) - 3);
  },
};

const DIALOGUE: DialogueRules = {
  // Writers borrow each other's marks, and type what their keyboards have.
  marks: {
    '"': '" ” “',
    "“": '” "',
    "„": '“ ” "',
    "”": "”",
    "«": "»",
    "»": "« »",
    "``": "'' \"",
    ",,": "'' \" ”",
    "「": "」",
    "『": "』",
    "'": "' ’",
    "‘": "’ '",
    "`": "' ’",
    "‚": "‘ ’",
    "‹": "›",
    "›": "‹",
  },
  punctuation: {},
  tagFollowsFullStop: false,
  hasReversedMarks: false,
  hasSpacedMarks: false,
  afterApostrophe: NONE,
  hyphenOpensSpeech: true,
  tagEndsSpeech: true,
  verbs: "",
  hearing: NONE,
  themselves: NONE,
  who: NONE,
  about: NONE,
  quotatives: NONE,
  thinking: NONE,
  auxiliaries: NONE,
  keepsSubjectFirst: false,
  towards: NONE,
  addressingVerbs: NONE,
  particles: NONE,
  utterances: NONE,
  greetings: NONE,
  introductions: "",
  oaths: "",
  roles: NONE,
  salutations: NONE,
  closings: NONE,
  writings: NONE,
  bylines: "",
  senderFields: NONE,
  personalWords: NONE,
  headings: NONE,
};

export function complete({ tokens, pronouns, words, names, dialogue, grammar }: Definition): Language {
  return {
    tokens: { ...TOKENS, ...tokens },
    pronouns: new Pronouns(pronouns),
    words: { ...WORDS, ...words },
    names: { ...NAMES, ...names },
    dialogue: { ...DIALOGUE, ...dialogue, marks: { ...DIALOGUE.marks, ...dialogue?.marks } },
    grammar,
  };
}
