/** Sorts the names of a document into the people who bear them. */
import type { Language } from "../lang/definition.js";
import type { Gender } from "../lang/pronouns.js";
import { add, type Form } from "./evidence.js";
import { type Kinship, keysOf, kinship } from "./person-names.js";

export interface Character {
  forms: Form[];
  /** Whether the cast or a turn's label names it. Two such are never one. */
  isListed?: boolean;
  isLabelled?: boolean;
}

/** The affinity that two names need to be one person's, by how much their spelling says for it. */
const NEEDED = { given: -0.6, related: -0.15, unrelated: 0.4 };
/** By how much the best of several bearers of a name must lead. */
const LEAD = 0.3;
/** What a neighbour counts beside a meeting, and what a count gains so that a single link decides less. */
const [NEIGHBOUR, DOUBT] = [0.35, 0.7];
/** A form is compared with only so many of those that share a key with it, the most frequent. */
const COMPARED = 50;
/** Nobody has more names. The bound keeps the comparison of two characters short. */
const MOST_FORMS = 40;

export function genderOf({ forms }: Character): Gender | undefined {
  const titled = forms.find(({ name }) => name.gender);
  if (titled) return titled.name.gender;
  const [male, female] = (["male", "female"] as const).map((side) => forms.reduce((sum, form) => sum + form[side], 0));
  if (Math.max(male, female) < 0.5 || Math.min(male, female) * 2 > Math.max(male, female)) return undefined;
  return male > female ? "male" : "female";
}

export class Characters {
  readonly #owners = new Map<Form, Character>();
  /** For a form that several people could go by, the fuller forms of their names. */
  readonly #bearers = new Map<Form, Form[]>();

  /** @param known Those that the cast and the labels settle. */
  constructor(
    forms: Form[],
    known: Character[],
    private readonly language: Language,
  ) {
    for (const form of forms) this.#owners.set(form, { forms: [form] });
    for (const character of known) for (const form of character.forms) this.#owners.set(form, character);
    const all = [...this.#owners.keys()].sort((a, b) => b.count - a.count);
    const kin = kindred(all, language);

    for (const form of all) for (const alias of form.aliases) this.#offer(form, alias, -Infinity);
    // A surname comes last, since the given names show who meets whom, and so who cannot be "Mrs. Bennet".
    const lastness = new Map<string, number>();
    for (const { parts } of all.map(({ name }) => name).filter(({ parts }) => parts.length > 1)) {
      add(lastness, parts[0], -1);
      add(lastness, parts[parts.length - 1], 1);
    }
    const surnames = all.filter(({ name }) => name.parts.length === 1 && (lastness.get(name.parts[0]) ?? 0) >= 0);
    const isSurname = new Set(surnames);
    const fullness = ({ name }: Form) => 2 * name.parts.length + Number(name.hasTitle);
    const seen = new Set<Form>();
    for (const forms of [all.filter((form) => !isSurname.has(form)), surnames]) {
      // The fullest come first, so that a short name meets all the people whom it could mean.
      for (const form of forms.toSorted((a, b) => fullness(b) - fullness(a))) {
        const fuller = kin(form).filter((other) => seen.has(other));
        this.#place(form, "same", fuller, isSurname.has(form) && form.name.hasTitle ? NEEDED.related : NEEDED.given);
        seen.add(form);
      }
    }
    for (const form of all) if (!this.#bearers.has(form)) this.#place(form, "akin", kin(form), NEEDED.related);

    const pairs = all.flatMap((form) => [...form.links].map(([other, sum]) => ({ form, other, sum })));
    for (const { form, other } of pairs.filter(({ sum }) => sum > 0.2).sort((a, b) => b.sum - a.sum)) {
      this.#offer(form, other, NEEDED.unrelated);
    }
  }

  of(form: Form | undefined): Character | undefined {
    return form && this.#owners.get(form);
  }

  /** Who else a mention of this form may be. */
  bearersOf(form: Form): Character[] {
    const bearers = (this.#bearers.get(form) ?? []).map((fuller) => this.of(fuller) as Character);
    // One who is hardly ever named in full does not go by the name of a main character.
    return bearers.filter((bearer) => bearer !== this.of(form) && 10 * countOf(bearer) > form.count);
  }

  #offer(one: Form, other: Form, needed: number): void {
    const [a, b] = [this.of(one), this.of(other)];
    if (a && b && a !== b && canJoin(a, b, this.language) && affinity(a, b) > needed) this.#join(a, b);
  }

  #place(form: Form, wanted: Kinship, others: Form[], needed: number): void {
    const own = this.of(form) as Character;
    const fitting = others.filter((other) => kinship(form.name, other.name, this.language) === wanted);
    const [best, second] = [...new Set(fitting.map((other) => this.of(other) as Character))]
      .filter((other) => other !== own && canJoin(own, other, this.language))
      .map((other) => ({ other, score: affinity(own, other) }))
      .sort((a, b) => b.score - a.score);
    if (!best) return;
    const isForemost = !second || best.score > second.score + LEAD || countOf(best.other) > 4 * countOf(second.other);
    if (isForemost && best.score > (second && form.name.hasTitle ? LEAD : needed)) this.#join(own, best.other);
    if (second && wanted === "same" && !own.isListed && !form.name.hasTitle) this.#bearers.set(form, fitting);
  }

  #join(a: Character, b: Character): void {
    b.isListed ||= a.isListed;
    b.isLabelled ||= a.isLabelled;
    for (const form of a.forms) {
      b.forms.push(form);
      this.#owners.set(form, b);
    }
  }
}

/** Gives for a form those that are spelled enough like it to be compared with it. */
function kindred(forms: Form[], language: Language): (form: Form) => Form[] {
  const keys = ({ name }: Form) => new Set(name.parts.flatMap((part) => [part, ...keysOf(part, language)]));
  const index = new Map<string, Form[]>();
  for (const form of forms) {
    for (const key of keys(form)) {
      const list = index.get(key) ?? [];
      if (list.length < COMPARED) index.set(key, [...list, form]);
    }
  }
  return (form) => [...new Set([...keys(form)].flatMap((key) => index.get(key) ?? []))];
}

function canJoin(a: Character, b: Character, language: Language): boolean {
  if ((a.isListed && b.isListed) || (a.isLabelled && b.isLabelled)) return false;
  if (a.forms.length + b.forms.length > MOST_FORMS) return false;
  const genders = [genderOf(a), genderOf(b)];
  if (genders[0] && genders[1] && genders[0] !== genders[1]) return false;
  return a.forms.every((one) => b.forms.every((other) => kinship(one.name, other.name, language) !== "rival"));
}

/** The links between two characters' names, less their meetings, for each mention of the rarer one. */
function affinity(a: Character, b: Character): number {
  let sum = 0;
  for (const one of a.forms) {
    for (const other of b.forms) {
      sum += (one.links.get(other) ?? 0) + (other.links.get(one) ?? 0);
      sum -= (one.meetings.get(other) ?? 0) + (other.meetings.get(one) ?? 0);
      // A narrator seldom goes back and forth between "Mrs. Hilbery" and "Katharine" for one woman.
      const isFormal =
        one.name.rank !== other.name.rank && !one.name.parts.some((part) => other.name.parts.includes(part));
      if (isFormal) sum -= NEIGHBOUR * ((one.neighbours.get(other) ?? 0) + (other.neighbours.get(one) ?? 0));
    }
  }
  return sum / (Math.min(countOf(a), countOf(b)) + DOUBT);
}

function countOf({ forms }: Character): number {
  return forms.reduce((total, form) => total + form.count, 0);
}
