/** Sorts the names of a document into the people who bear them, by the evidence of the whole document. */

import { sum } from "../core/sum.js";
import type { Language } from "../lang/definition.js";
import { Evidence, type Form, NARRATOR } from "./evidence.js";
import { KINSHIPS, type Kinship, keysOf, kinship, type Name } from "./person-names.js";
import type { Choice, Judge } from "./scorer.js";
import type { Story } from "./story.js";

export interface Character {
  /** The most frequent first. */
  forms: Form[];
  count: number;
  /** Whether the cast or a turn's label names it. Two such are never one. */
  isListed?: boolean;
  isLabelled?: boolean;
}

/** For each of the others, whether the spelling speaks for one person, and the probability that it is one. */
interface Judged {
  others: Character[];
  verdicts: { isAlike: boolean; probability: number }[];
}

/** The probability from which a frequent name joins another. A wrong join spoils far more text than a missed one. */
const SURE = 0.6;
/** A form is compared with only so many of those that share a key with it, the most frequent. */
const COMPARED = 30;
/** Nobody has more names. The bound keeps the comparison of two characters short. */
const MOST_FORMS = 40;
/** The least sum of links or calls for which two names with nothing in common are compared. */
const NOTICED = 0.5;
/** A form is a stray if its character has more than so many mentions for each of its own. */
const STRAY = 4;
/** In mentions. */
const [RARE, LEADING] = [5, 100];
/** The least share of the rarer name's mentions that must speak for a join which the spelling leaves open. */
const SUPPORTED = 0.05;
const NONE = KINSHIPS.indexOf("none");
/** The kinships of a name with parts left out. */
const SHORTER: Kinship[] = ["same", "given", "surname", "titled surname"];

export class Characters {
  readonly #evidence: Evidence;
  readonly #language: Language;
  readonly #owners = new Map<Form, Character>();
  /** For each form, those whose bearer may be its own. */
  readonly #partners = new Map<Form, Set<Form>>();
  readonly #kinships = new Map<Form, Map<Form, Kinship>>();
  readonly #judged = new Map<Character, Judged>();
  readonly #probabilities = new Map<Form, number>();

  constructor(
    private readonly story: Story,
    private readonly judge: Judge,
  ) {
    this.#evidence = new Evidence(story);
    this.#language = story.words.language;
    for (const form of this.#evidence.forms.values())
      if (form.animacy + 2 * form.tagged > form.mentions.length / 2) this.#own([form]);
    const formOf = (name: Name) => this.#evidence.formOf(name);
    for (const names of story.cast.members) this.#own([...new Set(names.map(formOf))], { isListed: true });
    for (const form of [...story.cast.labels.values()].map(formOf))
      (this.#owners.get(form) ?? this.#own([form])).isLabelled = true;
    this.#findPartners();
    this.#nameRoles();
    // Between two frequent names, one apposition is more likely a list.
    for (const form of this.#evidence.forms.values())
      if (Math.min(form.mentions.length, form.original?.mentions.length ?? 0) <= RARE)
        this.#joinAsTold(form, form.original);
    // Names that are spelt alike go first, so that a person's whole name is known before another is guessed to be theirs.
    for (const onlyAlike of [true, false])
      for (let round = 0; round < MOST_FORMS && this.#joinBest(onlyAlike); round++);
  }

  /** Who bears a name, unless it names a place or a thing. */
  of(name: Name | undefined): Character | undefined {
    return name && this.#owners.get(this.#evidence.forms.get(name.key) as Form);
  }

  /** The probability that a name is its character's. */
  probabilityOf({ key }: Name): number {
    return this.#probabilities.get(this.#evidence.forms.get(key) as Form) ?? 1;
  }

  /** The others whom a mention of this name may mean, since it is part of theirs too. */
  namesakesOf(name: Name): Character[] {
    const form = this.#evidence.formOf(name);
    if (this.story.cast.knows(name)) return [];
    const fuller = [...(this.#partners.get(form) ?? [])].filter(
      (other) => SHORTER.includes(this.#kinship(form, other)) && sizeOf(other.name) > sizeOf(name),
    );
    return [...new Set(fuller.map((other) => this.#owners.get(other) as Character))].filter(
      (one) => one !== this.of(name),
    );
  }

  #own(forms: Form[], flags?: Partial<Character>): Character {
    forms.sort((a, b) => b.mentions.length - a.mentions.length);
    const character = { ...flags, forms, count: sum(forms, ({ mentions }) => mentions.length) };
    for (const form of forms) this.#owners.set(form, character);
    return character;
  }

  /** The larger one's names stay as sure as they were. */
  #join(smaller: Character, larger: Character, probability: number): void {
    const doubted = smaller.isListed || smaller.isLabelled || isNarrator(smaller) ? larger : smaller;
    for (const form of doubted.forms) this.#probabilities.set(form, this.probabilityOf(form.name) * probability);
    const [isListed, isLabelled] = [smaller.isListed || larger.isListed, smaller.isLabelled || larger.isLabelled];
    this.#own([...larger.forms, ...smaller.forms], { isListed, isLabelled });
  }

  #findPartners(): void {
    const forms = [...this.#owners.keys()].sort((a, b) => b.mentions.length - a.mentions.length);
    for (const form of forms) this.#partners.set(form, new Set());
    const index = new Map<string, Form[]>();
    for (const form of forms) {
      const tied = [...form.ties].filter(([, tie]) => tie.links + tie.calls + tie.introductions > NOTICED);
      const partners = tied.map(([other]) => other).filter((other) => this.#owners.has(other));
      for (const key of keysOf(form.name, this.#language)) {
        const earlier = index.get(key) ?? [];
        partners.push(...earlier.filter((other) => KINSHIPS.indexOf(this.#kinship(form, other)) < NONE));
        if (earlier.length < COMPARED) index.set(key, [...earlier, form]);
      }
      for (const other of partners) {
        this.#partners.get(form)?.add(other);
        this.#partners.get(other)?.add(form);
      }
    }
  }

  /** "Speaker 2" is whoever says "I am Ann" under that label, or of two speakers is called Ann by the other. */
  #nameRoles(): void {
    const { labels } = this.story.cast;
    for (const [label, name] of labels) {
      if (!/\d|^.{1,2}$/.test(label) && !this.#language.dialogue.roles.has(name.key.split(" ")[0])) continue;
      for (const [form, { introductions, calls }] of this.#evidence.formOf(name).ties) {
        const isOwn = form.name.parts.length > 0 && (introductions > 0 || (labels.size === 2 && calls > 0));
        if (isOwn) this.#joinAsTold(form, this.#evidence.formOf(name));
      }
    }
  }

  /** Joins two that the text says are one, unless their names rule it out. */
  #joinAsTold(form: Form, original: Form | undefined): void {
    const [one, other] = [this.#owners.get(form), original && this.#owners.get(original)];
    if (one && other && this.#compare(one, other)) this.#join(one, other, 1);
  }

  /** Joins the pairs that are each other's likeliest, if they are surely enough one. Says whether any were. */
  #joinBest(onlyAlike: boolean): boolean {
    const pairs: [Character, Character, number][] = [];
    const seen = new Set<Character>();
    for (const one of [...new Set(this.#owners.values())].sort((a, b) => a.count - b.count)) {
      seen.add(one);
      const partners = one.forms.flatMap((form) => [...(this.#partners.get(form) ?? [])]);
      const others = [...new Set(partners.map((form) => this.#owners.get(form) as Character))];
      // A character that has joined another is a new object, so the same list means the same evidence.
      let judged = this.#judged.get(one);
      if (judged?.others.length !== others.length || judged.others.some((other, at) => other !== others[at])) {
        const links = sum(others, (other) => (other === one ? 0 : Evidence.between(one.forms, other.forms).links));
        const verdicts = others.map((other) => {
          const choice = seen.has(other) ? undefined : this.#compare(one, other, links);
          const isAlike = choice?.tables.includes("names alike") ?? false;
          const isOpen = choice && isSupported(choice, one) && (isAlike || !haveOwnSurnames(one, other));
          return { isAlike, probability: isOpen ? this.judge.pair(choice, one, other) : 0 };
        });
        judged = { others, verdicts };
        this.#judged.set(one, judged);
      }
      if (one.count > RARE && this.#isShared(judged)) continue;
      const least = one.count > RARE ? SURE : 0.5;
      for (const [at, { isAlike, probability }] of judged.verdicts.entries())
        if (probability > least && (isAlike || !onlyAlike)) pairs.push([one, others[at], probability]);
    }
    const busy = new Set<Character>();
    for (const [one, other, probability] of pairs.sort((a, b) => b[2] - a[2])) {
      if (!busy.has(one) && !busy.has(other)) this.#join(one, other, probability);
      busy.add(one).add(other);
    }
    return pairs.length > 0;
  }

  /** A name that likely means each of two people, as "Miss Gray" does two sisters, is settled at each mention instead. */
  #isShared({ others, verdicts }: Judged): boolean {
    const bearers = others.filter((_, at) => verdicts[at].isAlike && verdicts[at].probability > 0.5);
    const wholes = bearers.map(({ forms }) => forms.filter(({ name }) => isWhole(name))).filter(({ length }) => length);
    const differ = (some: Form[], others: Form[]) =>
      some.every((one) => others.every((other) => this.#kinship(one, other) === "other given"));
    return wholes.some((some, at) => wholes.slice(0, at).some((others) => differ(some, others)));
  }

  #kinship(one: Form, other: Form): Kinship {
    const known = this.#kinships.get(one) ?? new Map<Form, Kinship>();
    if (!known.has(other)) {
      const kin = kinship(one.name, other.name, this.#language);
      // A noun that serves as a name, such as the Cat, has no pet form.
      const isNoun = [one, other].some(({ articled, mentions }) => 2 * articled > mentions.length);
      // Nor is Jack short for John where the network had the two before it and kept them apart.
      const { chances = 0, links = 0, calls = 0 } = one.ties.get(other) ?? {};
      const isApart = isNoun || (chances > 0 && links + calls < NOTICED);
      this.#kinships.set(one, known.set(other, isApart && (kin === "pet" || kin === "cut") ? "none" : kin));
    }
    return known.get(other) as Kinship;
  }

  /** The evidence that two characters are one, unless they cannot be. `allLinks` are the rarer one's to anybody. */
  #compare(rare: Character, common: Character, allLinks = 0): Choice | undefined {
    if (rare === common || (rare.isListed && common.isListed) || (rare.isLabelled && common.isLabelled)) return;
    if (rare.forms.length + common.forms.length > MOST_FORMS) return;
    const [a, b] = [rare, common].map(({ forms }) => forms.filter(({ name }) => name !== NARRATOR));
    const narrator = [...rare.forms, ...common.forms].find(({ name }) => name === NARRATOR);
    const narration = narrator && this.#narration(narrator, isNarrator(rare) ? b : a);
    if (narration && Number(narration["told of all"]) >= 0.5 && !(narration.introductions && rare.count <= RARE))
      return;
    if (a.length === 0 || b.length === 0) return { tables: ["narrator"], clues: narration ?? {} };

    const pairs = a.flatMap((one) => b.map((other) => ({ one, other, kin: this.#kinship(one, other) })));
    // Amy March is not Beth March, whatever links them. A stray form in a long book may be a slip, and only counts against.
    const areRivals = ({ one, other, kin }: (typeof pairs)[number]) =>
      rankOf(kin) > rankOf("other rank") && STRAY * Math.min(one.mentions.length, other.mentions.length) >= rare.count;
    if (pairs.some((pair) => pair.kin === "never" || areRivals(pair))) return;
    // Nor is Maria Gray Mary Hill, although Mary is a form of Maria.
    const wholes = pairs.filter(({ one, other }) => isWhole(one.name) && isWhole(other.name));
    const areStrangers = wholes.length > 0 && wholes.every((pair) => pair.kin === "none");
    if (areStrangers && pairs.some((pair) => pair.kin === "pet" || pair.kin === "cut")) return;
    // That the one is called "Captain" too does not liken Captain Hook to Captain Flint.
    const named = pairs.filter((pair) => pair.one.name.parts.length > 0 && pair.other.name.parts.length > 0);
    const { one, other, kin } = (named.length > 0 ? named : pairs).reduce((best, next) =>
      rankOf(next.kin) < rankOf(best.kin) ? next : best,
    );
    const agreement = leaningOf(a) * leaningOf(b);
    // A narrator's second name, such as the surname, shows itself as the first did.
    if (narrator && pairs.every((pair) => pair.kin === "none"))
      return {
        tables: ["narrator"],
        clues: {
          ...narration,
          isNamed: true,
          hasTitle: (isNarrator(rare) ? b : a).some(({ name }) => name.titles.length > 0),
          disagrees: Math.max(-agreement, 0),
        },
      };
    const [short, long] = sizeOf(one.name) <= sizeOf(other.name) ? [one, other] : [other, one];
    // Those whom the shorter name fits as well, and who are surely not the bearer of the longer one.
    const isRival = (form: Form) => this.#kinship(form, long) !== "none" && rankOf(this.#kinship(form, long)) > NONE;
    const fitting = [...(this.#partners.get(short) ?? [])].filter((form) => rankOf(this.#kinship(short, form)) < NONE);
    const rivals = [...new Set(fitting.filter(isRival).map((form) => this.#owners.get(form) as Character))];
    const rivalry = sum(rivals, ({ count }) => count);

    const tie = Evidence.between(a, b);
    const [few, many] = [a, b].map((forms) => sum(forms, ({ mentions }) => mentions.length) + 1).sort((x, y) => x - y);
    const [toldA, toldB] = [a, b].map((forms) => sum(forms, ({ told }) => told));
    // Among several who talk, a call is often not to the last speaker. It tells only for a name that the narrator avoids.
    tie.calls *= 1 - Math.min(toldA / (rare.count || 1), toldB / (common.count || 1));
    const { chances, ...counts } = tie;
    const clues: Choice["clues"] = {
      bias: 1,
      few: Math.log(few),
      many: Math.log(many),
      bothTold: Math.log1p(Math.min(toldA, toldB)),
      bothTagged: Math.log1p(Math.min(...[a, b].map((forms) => sum(forms, ({ tagged }) => tagged)))),
      onlyCalled: sum(a, ({ called }) => called) / (rare.count + 1),
      linkRate: Math.min(tie.links / (chances + 0.5), 1),
      unlinked: tie.links < NOTICED,
      linksMissed: Math.log1p(Math.max(chances - tie.links, 0)),
      linksOfAll: tie.links / (allLinks + 0.3),
      callsOfAll: Math.min(tie.calls / (sum(a, ({ called }) => called) + 1), 1),
      agrees: Math.max(agreement, 0),
      disagrees: Math.max(-agreement, 0),
      rivals: Math.log1p(rivals.length),
      rivalry: rivalry / (rivalry + (this.#owners.get(long) as Character).count + 1),
      [`leads ${pairs[0].kin}`]: true,
      [`${shapeOf(short.name)} and ${shapeOf(long.name)}`]: true,
      [`${short.name.rank ?? "plain"} as ${long.name.rank ?? "plain"}`]: short.name.rank !== long.name.rank,
    };
    for (const [kind, count] of Object.entries(counts)) {
      clues[kind] = Math.log1p(count);
      clues[`${kind} share`] = Math.min(count / few, 1);
    }
    // Every pair of names must fit, and a pair of frequent ones above all.
    for (const pair of pairs.filter(({ kin }) => rankOf(kin) > NONE)) {
      const least = Math.min(pair.one.mentions.length, pair.other.mentions.length);
      clues[pair.kin] = Math.max(Number(clues[pair.kin] ?? 0), Math.sqrt(least / few));
      clues.misfit = Math.max(Number(clues.misfit ?? 0), Math.log(least || 1));
    }
    if (narration) clues.narratorTold = narration["told of all"];
    return { tables: ["names", `names ${kin}`, rankOf(kin) < NONE ? "names alike" : "names unlike"], clues };
  }

  /** The narrator is one whom others call by name, and of whom the narration never tells. */
  #narration(narrator: Form, forms: Form[]): Choice["clues"] {
    const { calls, talks, introductions, links } = Evidence.between([narrator], forms);
    const [count, told, called] = [
      (form: Form) => form.mentions.length,
      (form: Form) => form.told,
      (form: Form) => form.called,
    ].map((part) => sum(forms, part));
    return {
      bias: true,
      share: Math.min((50 * narrator.mentions.length) / this.story.words.length, 1),
      count: Math.log1p(Math.min(narrator.mentions.length, 50)),
      calls: Math.log1p(calls),
      seldomAnswers: calls < 2.5,
      "calls of all": Math.min(calls / (called + 1), 1),
      talks: Math.log1p(talks),
      "talks of all": Math.min(talks / (count + 1), 1),
      links: Math.min(links / (count + 1), 1),
      introductions: Math.min(introductions, 1),
      called: Math.log1p(called),
      "called of all": called / (count + 1),
      "told of all": told / (count + 1),
      "without a name": forms.every(({ name }) => name.parts.length === 0),
    };
  }
}

/** In a long book a few wrong links add up between any two people, so the evidence must grow with the names' counts. */
function isSupported({ tables, clues }: Choice, rare: Character): boolean {
  const isSpelled = tables.some((table) => /^(?:narrator|names same|names given)$/.test(table));
  if (isSpelled || (tables.includes("names alike") && rare.count < LEADING)) return true;
  return (
    Number(clues["links share"]) + Number(clues["calls share"]) + Number(clues["introductions share"]) >= SUPPORTED
  );
}

/** Whether each has a surname, by a whole name or by a title that goes with one. A wife or a peer may have two. */
function haveOwnSurnames(...characters: Character[]): boolean {
  const names = characters.map(({ forms }) => forms.map(({ name }) => name).filter(({ parts }) => parts.length > 0));
  if (names.flat().some(({ rank }) => rank === "noble")) return false;
  const hasSurname = (name: Name) => isWhole(name) || (name.titles.length > 0 && name.rank !== "married");
  return names.flat().some(isWhole) && names.every((own) => own.some(hasSurname));
}

const isWhole = ({ parts }: Name) => parts.length > 1;
const rankOf = (kin: Kinship) => KINSHIPS.indexOf(kin);
const sizeOf = ({ parts, titles, number }: Name) =>
  2 * parts.length + Math.min(titles.length, 1) + Number(Boolean(number));
const isNarrator = ({ forms }: Character) => forms.some(({ name }) => name === NARRATOR);

function shapeOf({ parts, titles }: Name): string {
  return parts.length > 1 ? "full" : parts.length === 0 ? "title" : titles.length > 0 ? "titled" : "bare";
}

/** From -1 for a woman to 1 for a man, by a title or else by the pronouns. */
export function leaningOf(forms: Form[]): number {
  const titled = forms.find(({ name }) => name.gender)?.name.gender;
  const [male, female] = [sum(forms, (form) => form.male), sum(forms, (form) => form.female)];
  return titled ? (titled === "male" ? 1 : -1) : (male - female) / (male + female + 0.5);
}
