/** Sorts the names of a document into the people who bear them, by the evidence of the whole document. */

import { sum } from "../core/sum.js";
import type { Language } from "../lang/definition.js";
import { type Character, Evidence, type Form, isPersonal, NARRATOR, NOTICED } from "./evidence.js";
import { differInGender } from "./gender.js";
import { Likeness } from "./likeness.js";
import { isAlike, isWhole, type Kinship, keysOf, type Name, sizeOf } from "./person-names.js";
import type { Judge } from "./scorer.js";
import type { Story } from "./story.js";

/** For each of the others, whether the spelling speaks for one person, and the probability that it is one. */
interface Judged {
  others: Character[];
  verdicts: { isAlike: boolean; probability: number }[];
}

/** A form is compared with only so many of those that share a key with it, the most frequent. */
const COMPARED = 30;
/** A surname in a family tree fits thousands, and each of them would be weighed against all the others. */
const MOST_PARTNERS = 150;
/** Nobody has more names. The bound keeps the comparison of two characters short. */
const MOST_FORMS = 40;
/** The surest joins are made first, so that the doubtful ones are judged on what whole characters do. */
const STAGES = [0.95, 0.85, 0.7, 0.5];
/** Names with nothing in common need more. On dev novels, the joins that seemed less likely than this gained nothing. */
const UNLIKE = 0.8;
/** In mentions. */
const [RARE, LEADING] = [5, 80];
/** The kinships of a name with parts left out. */
const SHORTER: Kinship[] = ["same", "given", "surname", "titled surname"];

export class Characters {
  readonly #evidence: Evidence;
  readonly #language: Language;
  readonly #owners = new Map<Form, Character>();
  /** For each form, those whose bearer may be its own. */
  readonly #partners = new Map<Form, Set<Form>>();
  readonly #likeness: Likeness;
  readonly #judged = new Map<Character, Judged>();
  readonly #probabilities = new Map<Form, number>();

  constructor(
    private readonly story: Story,
    private readonly judge: Judge,
  ) {
    this.#evidence = new Evidence(story);
    this.#language = story.words.language;
    this.#likeness = new Likeness(story, this.#owners, this.#partners);
    for (const form of this.#evidence.forms.values()) if (isPersonal(form)) this.#own([form]);
    const formOf = (name: Name) => this.#evidence.formOf(name);
    for (const names of story.cast.members) this.#own([...new Set(names.map(formOf))], { isListed: true });
    for (const form of [...story.cast.labels.values()].map(formOf))
      (this.#owners.get(form) ?? this.#own([form])).isLabelled = true;
    this.#findPartners();
    this.#nameRoles();
    this.#completeCast();
    const isNarrators = ({ originals }: Form) => originals[0]?.name === NARRATOR;
    for (const form of this.#evidence.forms.values()) if (!isNarrators(form)) this.#joinAlias(form);
    // Names that are spelt alike go first, so that a person's whole name is known before another is guessed to be theirs.
    // The name of "his father, David" waits too, until all the names of the son are known.
    for (const onlyAlike of [true, false])
      for (const least of STAGES) for (let round = 0; round < MOST_FORMS && this.#joinBest(onlyAlike, least); round++);
    // A narrator who had an alias already would be judged by that, and might miss their real name.
    for (const form of this.#evidence.forms.values()) if (isNarrators(form)) this.#joinAlias(form);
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
  namesakesOf(name: Name, mention = -1): Character[] {
    const form = this.#evidence.formOf(name);
    if (this.story.cast.knows(name)) return [];
    const fuller = [...(this.#partners.get(form) ?? [])].filter(
      (other) => SHORTER.includes(this.#likeness.kinship(form, other)) && sizeOf(other.name) > sizeOf(name),
    );
    const own = this.of(name);
    const opposite = this.#owners.get(this.#evidence.opposites.get(mention) as Form);
    const bearers = new Set(fuller.map((other) => this.#owners.get(other) as Character));
    return [...bearers].filter((one) => one !== own && one !== opposite && !differInGender([form], one.forms));
  }

  #own(forms: Form[], { isListed = false, isLabelled = false }: Partial<Character> = {}): Character {
    forms.sort((a, b) => b.mentions.length - a.mentions.length);
    const character = { forms, count: sum(forms, ({ mentions }) => mentions.length), isListed, isLabelled };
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
      const tied = [...form.ties].filter(
        ([, tie]) => tie.links + tie.calls + tie.introductions + tie.hints / 10 > NOTICED,
      );
      const partners = tied.map(([other]) => other).filter((other) => this.#owners.has(other));
      for (const key of keysOf(form.name, this.#language)) {
        const earlier = index.get(key) ?? [];
        const hasRoom = (other: Form) => (this.#partners.get(other) as Set<Form>).size < MOST_PARTNERS;
        partners.push(...earlier.filter((other) => hasRoom(other) && isAlike(this.#likeness.kinship(form, other))));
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

  /** A cast that lists Ann Gray means Ann too, unless there is another Ann. The text may never give the whole name. */
  #completeCast(): void {
    const isListed = (form: Form) => this.story.cast.knows(form.name) && this.#owners.get(form)?.isListed;
    for (const [form, partners] of this.#partners) {
      if (form.name.titles.length > 0 || isWhole(form.name)) continue;
      const whole = [...partners].find((other) => isListed(other) && this.#likeness.kinship(form, other) === "given");
      if (whole && this.namesakesOf(form.name).length === 1) this.#joinAsTold(form, whole);
    }
  }

  /** An alias may have another surname, and a firm may have one too. One that is given to two people is neither's. */
  #joinAlias(alias: Form): void {
    const [original, ...others] = alias.originals;
    if (!original || !others.every((other) => isAlike(this.#likeness.kinship(original, other)))) return;
    // Between two frequent names, one apposition is more likely a list.
    if (Math.min(alias.mentions.length, original.mentions.length) > RARE) return;
    if (!this.#owners.has(alias) && !this.#owners.has(original)) return;
    const [one, other] = [alias, original].map((form) => this.#owners.get(form) ?? this.#own([form]));
    if (areFree(one, other) && this.#likeness.kinship(alias, original) !== "never") this.#join(one, other, 1);
  }

  /** Joins two that the text says are one, unless their names rule it out. */
  #joinAsTold(form: Form, original: Form): void {
    const [one, other] = [this.#owners.get(form), this.#owners.get(original)];
    if (one && other && this.#mayJoin(one, other)) this.#join(one, other, 1);
  }

  /** Joins the pairs that are each other's likeliest, if they are more likely one than two. Says whether any were. */
  #joinBest(onlyAlike: boolean, least: number): boolean {
    const pairs: [Character, Character, number][] = [];
    const seen = new Set<Character>();
    for (const one of [...new Set(this.#owners.values())].sort((a, b) => a.count - b.count)) {
      seen.add(one);
      const partners = one.forms.flatMap((form) => [...(this.#partners.get(form) ?? [])]);
      const others = [...new Set(partners.map((form) => this.#owners.get(form) as Character))];
      // A character that has joined another is a new object, so the same list means the same evidence.
      let judged = this.#judged.get(one);
      if (judged?.others.length !== others.length || judged.others.some((other, at) => other !== others[at])) {
        const ties = others.map((other) => Evidence.between(other === one ? [] : one.forms, other.forms));
        const verdicts = others.map((other, at) => {
          const choice =
            seen.has(other) || !this.#mayJoin(one, other)
              ? undefined
              : this.#likeness.of(one, other, ties.toSpliced(at, 1));
          const isAlike = Boolean(choice?.clues.isAlike);
          return { isAlike, probability: choice ? this.judge.pair(choice, one, other) : 0 };
        });
        judged = { others, verdicts };
        this.#judged.set(one, judged);
      }
      if (one.count > RARE ? this.#isShared(judged) : onlyAlike && one.forms[0].isRelative) continue;
      for (const [at, { isAlike, probability }] of judged.verdicts.entries())
        if (
          probability > Math.max(least, isNarrator(one) || isNarrator(others[at]) ? 0 : neededFor(one)) &&
          (isAlike || (!onlyAlike && probability > UNLIKE))
        )
          pairs.push([one, others[at], probability]);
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
      some.every((one) => others.every((other) => this.#likeness.kinship(one, other) === "other given"));
    return wholes.some((some, at) => wholes.slice(0, at).some((others) => differ(some, others)));
  }

  #mayJoin(rare: Character, common: Character): boolean {
    return areFree(rare, common) && this.#likeness.allows(rare, common);
  }
}

function areFree(one: Character, other: Character): boolean {
  if (one === other || (one.isListed && other.isListed) || (one.isLabelled && other.isLabelled)) return false;
  return one.forms.length + other.forms.length <= MOST_FORMS;
}

/** A wrong join puts a wrong name into the text, where a missed one leaves a right one. So the more mentions, the surer. */
function neededFor({ count }: Character): number {
  const odds = Math.sqrt(Math.min(count, LEADING) / RARE);
  return odds / (1 + odds);
}

const isNarrator = ({ forms }: Character) => forms.some(({ name }) => name === NARRATOR);
