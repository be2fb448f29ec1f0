import type { WordRules } from "../definition.js";
import { byFirstWord, wordSet } from "../words.js";

/** English spells these with a capital, though they are no names. */
const OF_A_PEOPLE =
  /^(?:(?:Brit|Engl|Scott|Ir|Span|Swed|Dan|Finn|Pol|Turk|Jew|Kurd)ish|French|Dutch|Swiss|Greek|Czech|Thai|Welsh|Arab|Soviet|Muslim|Catholic|(?:Germ|Rom|Kore|Europe|Cub|Keny)ans?|(?:Israel|Iraq|Saud|Pakistan)is?|(?:Amer|Afr|Mex)icans?|(?!Ob|Th|The|Che|Ge|Civil|Veg|Pedes|Med|Mus|Polit|Phys|Hist|Libr|Tech|Guard|Comed|Elec)\w{2,}(?:ians?|ese))$/;

const PLURALS =
  /^(?:\w*(?:people|children|women|men)|police|cattle|feet|teeth|mice|geese|oxen|data|criteria|folk|both)$/;
const NOT_PLURAL =
  /(?:ss|[^aeinrs]us|[^e]bus|irus|ensus|[^ikx]is|[xp]is|[^p]ics|^(?:bus|gas|news|lens|canvas|atlas|chaos|bias|bonus|specimen|omen))$/;

const FIRMS = wordSet(`company firm group business corporation conglomerate multinational giant start-up startup
  lender bank fund retailer supermarket grocer chain brand airline carrier operator utility miner
  manufacturer producer supplier provider contractor developer brewer publisher broadcaster studio platform
  consultancy vendor wholesaler distributor refiner club charity`);

export const looksPlural = (noun: string) => (noun.endsWith("s") || PLURALS.test(noun)) && !NOT_PLURAL.test(noun);

export const functionWords =
  wordSet(`the a an and but or if of in on at for from with by as that this these those there it
    its he his she her they their we our you your my is was are were has had when while what
    which however after then to i him them do no not be have`);

export const words: Partial<WordRules> = {
  functionWords,
  looksPlural,
  isFirm: (noun) => FIRMS.has(noun) || /(?:mak|build|sell|insur)er$/.test(noun),
  closedClasses: {
    CCONJ: "and or",
    DET: "the a an",
    ADP: "of in on at for from with by to",
    AUX: "am is are was were be been 'm 're",
  },
  // "Lee et al." are several people too.
  conjunctions: wordSet("and et"),
  jointly: wordSet("both together jointly"),
  partitive:
    /^(?:all|any|both|each|n?either|n?one|two|three|four|five|some|many|several|few|most|which|those|rest) of$/i,
  linking: wordSet(`become becomes became remain remains remained called named elected appointed made
    considered`),
  dubbing: wordSet("called named elected appointed made considered"),
  roleMarkers: wordSet("as"),
  objectMarkers: wordSet("at to of for from on upon with without by against than like"),
  partyMarkers: wordSet("to for at from of against"),
  gerundMarkers: wordSet("without after before by on upon in while"),
  adverbNouns: wordSet("back best worst"),
  opposites:
    byFirstWord(`old new, older younger, left right, upper lower, top bottom, front rear, inner outer, male female,
    public private, internal external, input output, minimum maximum, previous current next, former latter,
    first second third fourth fifth, north south east west, northern southern eastern western,
    red blue green yellow black white`),
  quantifiers: wordSet("no every each any neither either few many more most lot lots what which whose such"),
  forPronoun: /^(?:pronouns?|word)$/,
  citing: wordSet(`translate rewrite rephrase spell type enter click select choose press phrase sentence expression
    saying words button option link label labelled labeled titled entitled string error`),
  reflexives: wordSet("himself herself itself themselves"),
  relatives: wordSet("who whom whose which that where what"),
  capitalised: OF_A_PEOPLE,
  showPronoun: (form) => (form === "i" ? "I" : form),
};
