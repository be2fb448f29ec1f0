import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

/** What follows "Robert," or "he was" before another name of his, and the adverbs that may lead it. */
const NAMING = String.raw`(?:known|referred to|styled|billed|credited) (?!for )(?:\w+ ){0,4}as
  (?:known (?:\w+ )?by|(?:\w+ ){0,2}under) (?:the|his|her) (?:\w+ )?(?:name|nickname|pseudonym|alias)
  (?:whose )?(?:stage|pen|birth|real|maiden|ring|code) name(?: is| was)?
  called|nicknamed|dubbed|christened|born|n[eé]e|né|alias|a\.?k\.?a\.?`.replace(/\n\s*/g, "|");
const ADVERBS = String.raw`\w+ly|also|better|best|otherwise|often|sometimes|later|now|more|most|or|here(?:in)?after`;

export const names: Partial<NameRules> = {
  titles: {
    mister: "mr mister",
    married: "mrs missus madam",
    single: "miss",
    nobleman: "sir lord duke earl count baron viscount marquis",
    noblewoman: "lady dame duchess countess baroness",
    uncle: "uncle",
    aunt: "aunt auntie aunty",
    male: `master king emperor tsar sultan prince squire father papa dad daddy brother grandfather grandpa friar
    pope cardinal archbishop abbot emir sheikh caliph ayatollah imam`,
    female: `ms mistress queen empress princess mother mamma mama mom mum mummy sister widow grandmother grandma
    granny`,
    either: `dr doctor prof professor captain capt colonel col major general lieutenant sergeant admiral
    judge justice president senator governor minister reverend rev pastor bishop inspector officer
    cousin parson farmer nurse detective constable mayor chancellor commander commodore marshal rabbi corporal comrade
    superintendent cap'n sen sgt lt cpl supt dci di ds`,
  },
  offices: wordSet(`ceo cfo cto coo chairman chairwoman chair chief director executive founder manager secretary
    spokesman spokeswoman spokesperson leader head coach trainer editor professor president minister senator governor
    mayor chancellor premier ambassador commissioner representative congressman congresswoman attorney officer
    speaker councillor treasurer producer author owner mp rep gov det insp`),
  roles: wordSet(`patient customer client caller user applicant candidate employee attendee assignee reviewer tenant
    landlord plaintiff defendant claimant witness suspect victim resident student teacher actor actress singer rapper
    songwriter musician guitarist drummer composer artist comedian presenter host writer novelist poet journalist
    reporter correspondent photographer historian scientist researcher economist analyst engineer developer consultant architect designer
    lawyer prosecutor activist businessman businesswoman billionaire striker midfielder defender goalkeeper
    quarterback pitcher skipper champion teammate democrat republican conservative liberal socialist tory american
    australian briton canadian dane dutchman englishman frenchman german irishman italian russian scot spaniard swede`),
  pluralTitles: wordSet("misses messrs"),
  sovereigns: wordSet("king queen emperor empress tsar sultan pope"),
  surnames: wordSet("king prince duke earl baron lord squire pope bishop abbot parson farmer major judge constable"),
  famous: [
    ["european union", /^(?:EU|europ\S+ uni[oe]\S*)$/],
    ["united nations", /^UNO?$/],
    ["united kingdom", /^(?:UK|(?:great )?britain)$/],
    ["united states", /^(?:USA?|united states of america)$/],
  ],
  isKnownAbroad: true,
  courtesyTitles: wordSet(`mr mrs ms miss dr sir lady lord madam aunt uncle captain professor king queen prince
    princess`),
  endearments: wordSet("the poor dear dearest old little young my good"),
  ages: new Map([
    ["old", "old"],
    ["elder", "old"],
    ["young", "young"],
    ["younger", "young"],
  ]),
  articles: wordSet("the"),
  selves:
    wordSet(`majesty majesties highness holiness excellency eminence honour honor grace lordship ladyship reverence
    worship self selves`),
  maleNouns: wordSet(`man boy gentleman husband son nephew lad fellow father brother uncle king boyfriend
    grandfather chap guy youth grandson lordship gent nobleman widower footman coachman policeman clergyman`),
  femaleNouns: wordSet(`woman girl lady wife daughter niece maid mother sister aunt queen girlfriend grandmother
    widow lass ma'am granddaughter ladyship hostess landlady maiden damsel housemaid waitress actress governess
    matron bride`),
  petNames: `margaret meg maggie peggy madge daisy, elizabeth beth lizzy lizzie liz betty betsy bess bessie,
    mary molly polly, catherine kate kitty cathy katie, katherine kate kitty katie, sarah sally,
    anne nancy nan, ann nancy, ellen nell nelly, helen nell nellie, eleanor nell nora, dorothy dolly
    dot, frances fanny, susan sue susie, rebecca becky, jane jenny, william bill billy, robert bob
    bobby, richard dick rick, john jack, james jim jimmy jamie, edward ned ted teddy, theodore ted
    teddy, henry harry hal hank, charles charlie charley chuck, thomas tom tommy, joseph joe,
    michael mike mick, anthony tony, andrew andy, david dave, nicholas nick, francis frank, lawrence
    larry laurie, stephen steve, josephine jo josie, edward ed, albert al bert, alfred al fred,
    isabella bella, virginia ginny, alexander sandy alec, jacob jake, christopher kit chris, frederick fred
    freddy fritz, benjamin ben, daniel dan, matthew matt, nathaniel nat, timothy tim, philip phil
    pip, peter pete, ronald ron, kenneth ken, gerald jerry, jeremiah jerry, eugene gene, herbert
    bert, leonard len, walter walt, patrick pat paddy, patricia pat patty trish, charlotte lottie,
    caroline carrie, harriet hattie, henrietta hetty, martha patty mattie, matilda tilly, louisa
    lou, eliza lizzy, emily emmy, amelia emmy milly, evelyn evie, gertrude trudy, barbara babs,
    deborah debbie, jennifer jenny, victoria vicky, abigail abby, florence flo flossie, sophia
    sophy`,
  ordinals: "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth",
  indefiniteArticle: /^an?$/i,
  followsNoun: true,
  capitalisesAll: true,
  invertsAt: "of",
  respell: (word) =>
    word
      .replace(/is(?=ations?$|ed$)/, "iz")
      .replace(/(?<=...)our$/, "or")
      .replace(/(?<=...)tre(?=s?$)/, "ter")
      .replace(/fence$/, "fense")
      .replace(/gramme$/, "gram"),
  areCases: () => false,
  renaming: new RegExp(`^(?:(?:${ADVERBS}) )*(?:${NAMING})$`),
};
