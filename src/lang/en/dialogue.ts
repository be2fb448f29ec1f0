import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

const PAST =
  "[a-z]+[a-df-z]ed|was|were|had|said|began|thought|told|went|spoke|came|took|gave|made|sat|stood|rose|ran|left|saw|" +
  "felt|knew|put|got|held|drew|shook|threw|fell|lay|bent|swung|lit|struck|broke|kept|shut";

export const dialogue: Partial<DialogueRules> = {
  verbs: `said say says saying ask* answer* repl* cried cries cry* exclaim* add added adds adding continu*
    remark* observ* whisper* murmur* mutter* shout* call called calls return* rejoin* retort*
    respond* inquir* enquir* demand* declar* explain* repeat* suggest* interrupt* interpos* insist*
    protest* began resum* pursu* conclud* admit* agree* announc* told tells wrote writes thought
    sigh* grumbl* growl* snap* scream* yell* roar* gasp* stammer* plead* urg* warn* noted notes
    stated states argu* recall* comment* quoth spoke went echoed queried persisted ventured faltered
    assented objected ejaculated interjected implored entreated expostulated remonstrated proceeded chimed
    mumbled moaned groaned sobbed wailed hissed drawled sneered stuttered shrieked bellowed blurted panted
    confessed asserted affirmed proposed commanded begged reflected mused wondered corrected complained`,
  alsoActs:
    /^(?!(?:began|resumed|went on) (?:again |\w+ly )?[.,])(?:began|went|thought|(?:return|resum|sigh|gasp|groan|moan|sobb|agree|reflect|proceed)(?:e?d|e?s)) /,
  halting:
    /^(?:(?:began|begins|start(?:ed|s)|tried|tries) (?:[.,]|again|to (?:say|ask|explain))|(?:broke|breaks|trail(?:ed|s)) off)/,
  hearing: wordSet("heard hears hear overheard"),
  themselves: wordSet("myself himself herself themselves own"),
  thinking: wordSet("thought thinks wondered wonders mused reflected"),
  pastVerb: new RegExp(`^(?:${PAST})$`),
  afterTagVerb:
    /^(?:went on|(?!went|returned|thought)\w+ (?:to|with|in|at|after|as|when|and|then|again|aloud|out|\w+ly|\w+ing)|\w+ [,;:.])$/,
  // "said Ann, turning away", "he said, and left", "he said, with a smile"
  manner: new RegExp(
    `^(?:(?!\\w*thing|during|darling|morning|evening)[a-z]{2,}ing |[a-z]+ly (?:[a-z]+ing|[.])$|(?:and|but|then) (?:then|${PAST})$|(?:with|in) an?$|(?:as|while) s?he$|(?:his|her) (?:eyes|voice|face|hands?)$)`,
  ),
  particles: wordSet("in out on up down back forth"),
  phrasalVerbs: /^(?:(?:put|broke|cut|joined|struck|threw) in|(?:broke|burst|rapped|sang) (?:out|forth))$/,
  utterances: wordSet(`answer reply response rejoinder retort remark comment observation question inquiry exclamation
    cry words greeting declaration saying`),
  introductions: "i am, i 'm, my name is, my name 's, my name was, call(?:s|ed)? (?:me|myself)",
  oaths: "by (?:jove|george|god|heavens?|jingo|gad|jupiter), (?:good|oh) (?:god|lord), my god, great scott, mon dieu",
  towards: wordSet("to"),
  addressingVerbs: wordSet("asked told answered"),
  greetings: wordSet("thanks morning dear"),
  afterApostrophe: wordSet("t tis twas em s n"),
  personalWords: wordSet("i you my we"),
  headings: wordSet(`note notes warning error info debug example examples tip hint caution important todo
    update edit source sources subject date from to cc bcc re title author authors name
    address phone email tel url location time price summary abstract keywords step figure
    fig table chapter act scene part book volume section contents prologue epilogue enter
    exit exeunt ps nb usage input output result results ingredients method methods
    background conclusion language release translator illustrator credits`),
  // A hyphen marks the items of a list, and English has no other use for it at the start of a line.
  hyphenOpensSpeech: false,
  keepsSubjectFirst: true,
  roles:
    wordSet(`speaker interviewer interviewee host guest moderator agent customer client caller user human assistant patient doctor
    therapist participant respondent witness teacher student operator support`),
  who: wordSet("who"),
  about: wordSet("about explain describe"),
  salutations: wordSet("dear dearest darling hello hi hiya hey greetings morning afternoon evening"),
  closings: wordSet(`yours sincerely faithfully truly regards best wishes thanks cheers love loving affectionate
    affectionately devoted obedient dutiful humble thank warmly warmest cordially respectfully fondly hugs kisses soon
    care gratefully br rgds thx`),
  writings: wordSet("letter journal diary narrative continuation"),
  senderFields: wordSet("from"),
  bylines: "(?:contributed|related|told|narrated|resumed|continued|concluded) by",
};
