/** The clues to whether two sets of names are one person's, and the few things that rule it out. */
import { sum } from "../core/sum.js";
import type { Language } from "../lang/definition.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { nameWordsOf } from "../lang/names.js";
import { type Character, Evidence, type Form, NARRATOR, NOTICED, type Tie } from "./evidence.js";
import { differInGender, givenSignOf, leaningOf, SURELY } from "./gender.js";
import { isAlike, isUnlike, isWhole, KINSHIPS, type Kinship, kinship, type Name, sizeOf } from "./person-names.js";
import type { Choice, Clues } from "./scorer.js";
import type { Story } from "./story.js";

/** A form is a stray if its character has more than so many mentions for each of its own. */
const STRAY = 4;
/** A whole name with more mentions is no slip. */
const SLIPS = 3;

const isShortened = (kin: Kinship) => kin === "pet" || kin === "cut";
const countOf = (forms: Form[]) => sum(forms, ({ mentions }) => mentions.length);
const namedOf = ({ forms }: Character) => forms.filter(({ name }) => name !== NARRATOR);
const narratorOf = ({ forms }: Character) => forms.find(({ name }) => name === NARRATOR);

/** The names of each of two characters. If one of them is the `narrator`, `others` are the names of the other. */
function sidesOf(rare: Character, common: Character) {
  const [a, b] = [namedOf(rare), namedOf(common)];
  const own = narratorOf(rare);
  return { a, b, narrator: own ?? narratorOf(common), others: own ? b : a };
}

export class Likeness {
  readonly #kinships = new Map<Form, Map<Form, Kinship>>();

  /** `owners` and `partners` have each form's character so far, and the forms that it is compared with. */
  constructor(
    private readonly story: Story,
    private readonly owners: Map<Form, Character>,
    private readonly partners: Map<Form, Set<Form>>,
  ) {}

  kinship(one: Form, other: Form): Kinship {
    const known = this.#kinships.get(one) ?? new Map<Form, Kinship>();
    if (!known.has(other)) {
      const kin = kinship(one.name, other.name, this.story.words.language);
      // A noun that serves as a name, such as the Cat, has no pet form.
      const isNoun = [one, other].some(({ articled, mentions }) => 2 * articled > mentions.length);
      // Nor is Jack short for John where the network had the two before it and kept them apart. It seldom knows
      // that Bill may be William Gray, so that is left to the other clues.
      const { chances = 0, links = 0, calls = 0 } = one.ties.get(other) ?? {};
      const isJudged = kin === "pet" && isWhole(one.name) !== isWhole(other.name);
      const isApart = isNoun || (chances > 0 && links + calls < NOTICED && !isJudged);
      this.#kinships.set(one, known.set(other, isApart && isShortened(kin) ? "none" : kin));
    }
    return known.get(other) as Kinship;
  }

  /**
   * What no evidence outweighs. Mr. Hale is not Mrs. Hale, Amy March not Beth March, and Ivo Stam not Mr. Brandt.
   * Nor is the narrator one of whom the narration tells, unless in "my name is Ida".
   */
  allows(rare: Character, common: Character): boolean {
    const { a, b, narrator, others } = sidesOf(rare, common);
    const told =
      sum(others, ({ told }) => told) - (narrator ? 5 * Evidence.between([narrator], others).introductions : 0);
    if (narrator && 2 * told > countOf(others)) return false;
    const pairs = this.#pairs(a, b);
    // A stray form in a long book may be a slip, and only counts against. Major John Gray is none for Mr. Tom Gray.
    const isKin = ({ name }: Form) => name.rank === "aunt" || name.rank === "uncle";
    const areRivals = (pair: Pair) => {
      const { one, other, kin, least } = pair;
      if (kin === "never") return true;
      if (!isUnlike(kin) || isKin(one) || isKin(other)) return false;
      return STRAY * least >= rare.count || (kin === "other given" && (least > SLIPS || titlesDiffer(pair)));
    };
    if (pairs.length === 0) return true;
    if (differInGender(a, b)) return false;
    const opposed = sum(pairs, ({ one, other }) => one.opposed.get(other) ?? 0);
    if (opposed > 0 && STRAY * opposed >= rare.count) return false;
    if (pairs.some((pair) => areRivals(pair) || areGenerations(pair) || this.#areSisters(pair))) return false;
    if (pairs.some(isPetOfWhole)) return true;
    const { kin, one, other } = nearest(pairs);
    // In a book, a stray Harry who is never near Mr. Harris is somebody else. So is a stray King Olaf or Tom IV.
    const isStray = rare.count <= SLIPS && !rare.isListed && !common.isListed && this.story.isBook;
    const isOther = (kin === "title" && one.name.parts.length > 0) || (one.name.number && !other.name.number);
    if ((isShortened(kin) || isOther) && isStray && Evidence.between(a, b).chances === 0) return false;
    if (isAlike(kin) && !isShortened(kin)) return true;
    // Maria Gray is not Mary Hill, although Mary is a form of Maria.
    return !haveOwnSurnames([a, b], this.story.words.language);
  }

  /** `rivals` are the rarer one's ties to everybody else. */
  of(rare: Character, common: Character, rivals: Tie[]): Choice {
    const { a, b, narrator, others } = sidesOf(rare, common);
    const narration = narrator && this.#narration(narrator, others);
    const pairs = this.#pairs(a, b);
    const agreement = leaningOf(a) * leaningOf(b);
    if (narration && pairs.every(({ kin }) => kin === "none")) {
      // A narrator's second name, such as the surname, shows itself as the first did.
      const second = {
        isNamed: true,
        hasTitle: others.some(({ name }) => name.titles.length > 0),
        disagrees: Math.max(-agreement, 0),
      };
      return { tables: ["narrator"], clues: { ...narration, ...(pairs.length > 0 && second) } };
    }
    const clues: Clues = {
      ...this.#spellingClues(pairs),
      ...tieClues(a, b, rivals),
      agreement,
      leaning: leaningOf(b),
      givenAgreement: givenSignOf(a) * givenSignOf(b),
      narratorTold: narration?.told,
      isShort: this.story.isShort,
    };
    return { tables: [], clues };
  }

  /** Of two sisters, only the elder is Miss Gray. Ann Gray is the younger if she is often Miss Ann, and her sister is not. */
  #areSisters({ one, other, kin }: Pair): boolean {
    const [elder, whole] = isWhole(one.name) ? [other, one] : [one, other];
    if (kin !== "titled surname" || elder.name.rank !== "single") return false;
    const partnersOf = (form: Form) => [form, ...(this.partners.get(form) ?? [])];
    const asYounger = (form: Form) =>
      countOf(partnersOf(form).filter(({ name }) => name.rank === "single" && name.parts[0] === form.name.parts[0]));
    const isSister = (form: Form) =>
      this.kinship(elder, form) === kin &&
      this.kinship(whole, form) === "other given" &&
      leaningOf((this.owners.get(form) as Character).forms) < -SURELY;
    const others = partnersOf(elder).filter(isSister);
    return others.some((sister) => asYounger(whole) > SLIPS * Math.max(asYounger(sister), 1));
  }

  /** The two leading forms come first. */
  #pairs(some: Form[], others: Form[]): Pair[] {
    return some.flatMap((one) =>
      others.map((other) => ({
        one,
        other,
        kin: this.kinship(one, other),
        least: Math.min(one.mentions.length, other.mentions.length),
      })),
    );
  }

  #spellingClues(pairs: Pair[]): Clues {
    const [closest, leads] = [nearest(pairs), pairs[0]];
    const { one, other, kin, least } = closest;
    const [short, long] = sizeOf(one.name) <= sizeOf(other.name) ? [one, other] : [other, one];
    // Those whom the shorter name fits as well, and who are surely not the bearer of the longer one.
    const fitting = [...(this.partners.get(short) ?? [])].filter((form) => isAlike(this.kinship(short, form)));
    // A Miss Gray is no rival for a Gray who is always "he".
    const rivalForms = fitting.filter(
      (form) => isUnlike(this.kinship(form, long)) && leaningOf([short]) * leaningOf([form]) > -SURELY,
    );
    const rivals = [...new Set(rivalForms.map((form) => this.owners.get(form) as Character))];
    const rivalry = sum(rivals, ({ count }) => count);
    // "Gabriel Oak" is a bridge from Gabriel to Oak.
    const forms = [...new Set(pairs.flatMap(({ one, other }) => [one, other]))];
    const fits = (lead: Form, form: Form) => lead === form || isAlike(this.kinship(lead, form));
    const bridges = forms.filter((form) => isWhole(form.name) && fits(leads.one, form) && fits(leads.other, form));
    const titles = [short, long].map(({ name }) => name.rank ?? (name.titles.length > 0 ? "titled" : "plain"));
    const clues: Clues = {
      [kin]: true,
      isAlike: isAlike(kin),
      kinship: KINSHIPS.indexOf(kin),
      leadKinship: KINSHIPS.indexOf(leads.kin),
      [`rare ${shapeOf(leads.one.name)}`]: true,
      [`common ${shapeOf(leads.other.name)}`]: true,
      isRareShorter: short === one,
      titlesDiffer: titlesDiffer(closest),
      otherTitles: Math.max(...pairs.map((pair) => (titlesDiffer(pair) ? Math.log1p(pair.least) : 0))),
      [`${shapeOf(short.name)} and ${shapeOf(long.name)}`]: true,
      [`${titles[0]} as ${titles[1]}`]: titles[0] !== titles[1] || short.name.titles[0] !== long.name.titles[0],
      nearestShare: least / (leads.least + 1),
      isBridged: bridges.length > 0,
      bridges: Math.log1p(countOf(bridges)),
      rivals: Math.log1p(rivals.length),
      rivalry: rivalry / (rivalry + (this.owners.get(long) as Character).count + 1),
      rivalSpellings: countOf(rivalForms) / (countOf(rivalForms) + long.mentions.length + 1),
      // A Miss Gray has a younger sister, Miss Ann.
      hasTitledGiven: pairs.some(
        ({ one, other, kin }) => kin === "none" && one.name.rank && one.name.rank === other.name.rank,
      ),
      isPrefix: kin === "cut" && short.name.parts[0].length < 4,
    };
    // Every pair of names must fit, and a pair of frequent ones above all.
    for (const { kin, least } of pairs.filter(({ kin }) => isUnlike(kin))) {
      clues[`has ${kin}`] = Math.max(Number(clues[`has ${kin}`] ?? 0), Math.sqrt(least / (leads.least + 1)));
      clues.misfit = Math.max(Number(clues.misfit ?? 0), Math.log(least || 1));
    }
    return clues;
  }

  /** The narrator is one whom others call by name, and of whom the narration never tells. That counts as alike. */
  #narration(narrator: Form, forms: Form[]): Clues {
    const tie = Evidence.between([narrator], forms);
    const count = countOf(forms) + 1;
    return {
      isAlike: true,
      share: Math.min((50 * narrator.mentions.length) / this.story.words.length, 1),
      calls: Math.log1p(tie.calls),
      callsOverTalks: Math.log((tie.calls + 0.5) / (tie.talks + 0.5)),
      links: Math.min(tie.links / count, 1),
      introductions: Math.min(tie.introductions, 1),
      told: sum(forms, ({ told }) => told) / count,
    };
  }
}

interface Pair {
  one: Form;
  other: Form;
  kin: Kinship;
  /** The mentions of the rarer of the two. */
  least: number;
}

/** "Dr. Gray" and "Mr. Gray" may be one man or two. A title's first letter is that of its abbreviation too. */
const titlesDiffer = ({ one: { name: a }, other: { name: b } }: Pair) =>
  a.titles.length > 0 && b.titles.length > 0 && (a.rank ?? a.titles[0][0]) !== (b.rank ?? b.titles[0][0]);

/** A text gives a whole name with its number first. So a Tom Gray who comes before Tom Gray Jr. is another. */
function areGenerations({ one, other, kin }: Pair): boolean {
  const [plain, numbered] = one.name.number ? [other, one] : [one, other];
  const isBefore = plain.mentions[0] < numbered.mentions[0];
  return kin === "same" && isWhole(plain.name) && !plain.name.number && Boolean(numbered.name.number) && isBefore;
}

/** "Tom Gray" and "Thomas Gray". */
const isPetOfWhole = ({ one, other, kin }: Pair) => isAlike(kin) && isWhole(one.name) && isWhole(other.name);

/** The pair that has the most in common. Where none has anything, one that clashes tells more than one that does not. */
function nearest(pairs: Pair[]): Pair {
  const rankOf = ({ kin }: Pair) => (kin === "none" ? KINSHIPS.length : KINSHIPS.indexOf(kin));
  // That the one is called "Captain" too does not liken Captain Hook to Captain Flint.
  const named = pairs.filter(({ one, other }) => one.name.parts.length > 0 && other.name.parts.length > 0);
  return (named.length > 0 ? named : pairs).reduce((best, next) => (rankOf(next) < rankOf(best) ? next : best));
}

/** What the text does with the two, as counts and as rates, since a book has more of everything than a story. */
function tieClues(a: Form[], b: Form[], rivals: Tie[]): Clues {
  const tie = Evidence.between(a, b);
  const [few, many] = [countOf(a) + 1, countOf(b) + 1].sort((x, y) => x - y);
  const [toldA, toldB] = [a, b].map((forms) => sum(forms, ({ told }) => told) / (countOf(forms) || 1));
  const called = sum(a, ({ called }) => called);
  // Among several who talk, a call is often not to the last speaker. It tells only for a name that the narrator avoids.
  tie.calls *= 1 - Math.min(toldA, toldB);
  const { chances, ...counts } = tie;
  const apart = tie.lists + tie.contacts + tie.answers;
  const clues: Clues = {
    few: Math.log(few),
    many: Math.log(many),
    bothTold: Math.log1p(Math.min(toldA * countOf(a), toldB * countOf(b))),
    bothTagged: Math.log1p(Math.min(...[a, b].map((forms) => sum(forms, ({ tagged }) => tagged)))),
    onlyCalled: called / (countOf(a) + 1),
    rareTold: toldA,
    commonTold: toldB,
    articled: sum(a, ({ articled }) => articled) / few,
    animacy: sum(a, ({ animacy }) => animacy) / (countOf(a) || 1),
    toldGap: Math.abs(toldA - toldB),
    chances,
    linksOverMeetings: Math.log((tie.links + 0.5) / (apart + 0.5)),
    meetingOdds: Math.log((apart + 0.3) / (chances + 1)),
    hintsOverMeetings: Math.log((tie.hints + tie.turns + 0.5) / (apart + 0.5)),
    turnsOverAnswers: Math.log((tie.turns + 1) / (tie.answers + 1)),
    linksMissed: Math.log1p(Math.max(chances - tie.links, 0)),
    chanceShare: Math.min(chances / few, 1),
    callsOfAll: Math.min(tie.calls / (called + 1), 1),
  };
  // A whole name that two people share is a bridge between them, so the two leading names must agree by themselves.
  const leads = Evidence.between(a.slice(0, 1), b.slice(0, 1));
  clues.leadHints = Math.log((leads.hints + leads.calls + leads.turns + 0.5) / (leads.chances + 1));
  for (const kind of ["links", "hints", "calls", "turns"] as const)
    clues[`${kind} lead`] = Math.log((tie[kind] + 0.3) / (Math.max(0, ...rivals.map((other) => other[kind])) + 0.3));
  for (const [kind, count] of Object.entries(counts)) {
    clues[kind] = count;
    clues[`${kind} share`] = Math.sqrt(Math.min(count / few, 1));
    clues[`${kind} rate`] = Math.sqrt(count / (chances + 1));
  }
  return clues;
}

/** Whether each has a surname, by a whole name or by a title that goes with one. A wife or a peer may have two. */
function haveOwnSurnames(people: Form[][], language: Language): boolean {
  const names = people.map((forms) => forms.map(({ name }) => name).filter(({ parts }) => parts.length > 0));
  if (names.flat().some(({ rank }) => rank === "noble")) return false;
  // "Miss Ann" and "Master Tom" have none.
  const isGiven = ({ rank, parts: [first] }: Name) =>
    rank !== "mister" && (genderOfGivenName(first) !== undefined || nameWordsOf(language).fullNames.has(first));
  const hasSurname = (name: Name) =>
    isWhole(name) || (name.titles.length > 0 && name.rank !== "married" && !isGiven(name));
  return names.flat().some(isWhole) && names.every((own) => own.some(hasSurname));
}

function shapeOf({ parts, titles }: Name): string {
  return parts.length > 1 ? "full" : parts.length === 0 ? "title" : titles.length > 0 ? "titled" : "bare";
}
