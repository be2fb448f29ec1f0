/** What a whole document says about each name, and about each pair of names. */
import { isAnd } from "../lang/names.js";
import type { Antecedent } from "../model/common/spans.js";
import type { Speech } from "../text/dialogue/speeches.js";
import { areOpposed, ownerOver } from "./clauses.js";
import { isWhole, type Name } from "./person-names.js";
import { add } from "./scorer.js";
import { FAINTEST, type Story } from "./story.js";

/** One way to write a name, with all its mentions. The narrator's "I" is one too. */
export class Form {
  readonly mentions: number[] = [];
  /** How many of them stand in narration, call somebody, are the subject of a tag, and have an article. */
  told = 0;
  called = 0;
  tagged = 0;
  articled = 0;
  /** Sums over its mentions, and over the pronouns that lead to them. */
  animacy = 0;
  male = 0;
  female = 0;
  neuter = 0;
  readonly ties = new Map<Form, Tie>();
  /** How often the text sets it against each other form, as it would no two names of one person. */
  readonly opposed = new Map<Form, number>();
  /** Whether the text brings it in as somebody's relative or the like: "his father, David". */
  isRelative = false;
  /** The forms that the text says it is another name for. */
  readonly originals: Form[] = [];

  constructor(readonly name: Name) {}
}

export interface Character {
  /** The most frequent first. */
  forms: Form[];
  count: number;
  /** Whether the cast or a turn's label names it. Two such are never one. */
  isListed?: boolean;
  isLabelled?: boolean;
}

const newTie = () => ({
  /** How many mentions of the one lead back to the other, as a sum of probabilities, and how many could have. */
  links: 0,
  chances: 0,
  /** The same sum, with the links to a mention's own name left aside. Those take nearly all where a name recurs. */
  hints: 0,
  /** How often the two share a sentence: as "A and B", as "A, B", as "A met B", or farther apart. */
  lists: 0,
  appositions: 0,
  contacts: 0,
  meetings: 0,
  /** How often the one closely follows the other in the narration, in another sentence. */
  neighbours: 0,
  /** How often the one answers or names the other. */
  talks: 0,
  /** How often tags name the two for speeches in a row, and for every other one, as they would one person. */
  answers: 0,
  turns: 0,
  /** How often somebody says the one name to the bearer of the other. */
  calls: 0,
  /** How often the one says that the other is their name, or the narrator tells of being called so. */
  introductions: 0,
});

export type Tie = ReturnType<typeof newTie>;

/** A form, with the probability that it is the one meant. */
interface Met {
  form: Form;
  share: number;
}

export const NARRATOR: Name = { key: "=I", parts: [], titles: [] };
/** The least sum of links or calls that counts as a sign that two names are one person's. */
export const NOTICED = 0.5;
/** So many forms are followed along a chain of pronouns, and so many names back in the text. */
const KEPT = 5;
/** In words. */
const [NEAR, CLAUSE] = [120, 8];

export class Evidence {
  readonly forms = new Map<string, Form>();
  /** For each mention, the probability that its chain of antecedents first meets each form. */
  readonly #reached: Met[][] = [];
  readonly #named: (Form | undefined)[];
  /** For a mention, the form that its sentence sets it against. */
  readonly opposites = new Map<number, Form>();

  constructor(private readonly story: Story) {
    this.#named = story.profiles.map(({ name, person, animacy, start }, i) => {
      const isTold = story.speechOf(i)?.kind !== "quotation";
      const form = name ? this.formOf(name) : person === "I" && !story.speechOf(i) ? this.formOf(NARRATOR) : undefined;
      if (!form) return undefined;
      form.mentions.push(i);
      form.animacy += animacy;
      if (story.words.wordClass(start) === "DET") form.articled++;
      if (story.calls.has(i)) form.called++;
      else if (isTold) form.told++;
      return form;
    });
    this.#followLinks();
    this.#followPredicates();
    this.#countMeetings();
    this.#followSpeeches();
  }

  formOf(name: Name): Form {
    if (!this.forms.has(name.key)) this.forms.set(name.key, new Form(name));
    return this.forms.get(name.key) as Form;
  }

  /** The sums over all ties between two sets of forms. */
  static between(some: Form[], others: Form[]): Tie {
    const sums = newTie();
    for (const tie of some.flatMap(({ ties }) => others.flatMap((other) => ties.get(other) ?? [])))
      for (const key in tie) sums[key as keyof Tie] += tie[key as keyof Tie];
    return sums;
  }

  #count(kind: keyof Tie, one: Form | undefined, other: Form | undefined, amount = 1): void {
    if (!one || !other || one === other) return;
    const tie = one.ties.get(other) ?? newTie();
    one.ties.set(other, tie);
    other.ties.set(one, tie);
    tie[kind] += amount;
  }

  #followLinks(): void {
    this.story.profiles.forEach((profile, i) => {
      const { antecedents, person, gender, isPlural } = profile;
      const form = this.#named[i];
      // The network is seldom sure who these are, so they pass nothing on.
      const isVague = person === "I" || person === "you" || isPlural;
      const met = form || !isVague ? this.#formsMetBy(antecedents) : [];
      const likely = met.filter(({ share }) => share > 0.005).sort((a, b) => b.share - a.share);
      if (form) {
        const own = met.find((other) => other.form === form)?.share ?? 0;
        for (const other of likely) this.#count("links", form, other.form, other.share);
        // The tagger takes a strange surname for a place, even where the network links it to its bearer.
        const bearer = likely.find(
          (other) => isWhole(other.form.name) && other.form.name.parts.at(-1) === form.name.key,
        );
        if (bearer && profile.type !== "organization" && isPersonal(bearer.form))
          form.animacy += Math.max(bearer.share - profile.animacy, 0);
        for (const other of met)
          if (other.share > FAINTEST) this.#count("hints", form, other.form, other.share / (1.01 - own));
      }
      this.#reached.push(form ? [{ form, share: 1 }] : likely.slice(0, KEPT));
      const kind = profile.isIt ? "neuter" : person && gender;
      if (kind) for (const { form, share } of this.#reached[i]) form[kind] += share ** 2;
    });
  }

  /** "Robert, known as Bob" is one man, and "his father, David" is not whoever "his" means. */
  #followPredicates(): void {
    const { story } = this;
    const otherAt = (mention: number | undefined, form: Form) =>
      this.#reached[mention ?? -1]?.find((met) => met.share > 0.5 && met.form !== form)?.form;
    this.#named.forEach((form, i) => {
      if (!form) return;
      const [original, owner] = [otherAt(story.aliases.get(i), form), otherAt(ownerOver(story, i), form)];
      if (original) form.originals.push(original);
      if (!owner) return;
      form.isRelative = true;
      this.#oppose(i, form, owner);
    });
  }

  #oppose(mention: number, form: Form, other: Form): void {
    this.opposites.set(mention, other);
    add(form.opposed, other, 1);
    add(other.opposed, form, 1);
  }

  #formsMetBy(antecedents: Iterable<Antecedent>): Met[] {
    const met: Met[] = [];
    for (const { index, probability } of antecedents) {
      if (index >= this.#reached.length) continue;
      for (const { form, share } of this.#reached[index]) {
        const known = met.find((other) => other.form === form);
        if (known) known.share += probability * share;
        else met.push({ form, share: probability * share });
      }
    }
    return met;
  }

  #countMeetings(): void {
    const { words, profiles } = this.story;
    let recent: number[] = [];
    profiles.forEach(({ run }, i) => {
      const form = this.#named[i];
      if (!form || !run) return;
      recent = recent.filter((j) => run.start - profiles[j].end < NEAR).slice(-KEPT);
      const own = recent.findIndex((j) => this.#named[j] === form);
      recent.forEach((j, place) => {
        const [other, end = 0] = [this.#named[j], profiles[j].run?.end];
        if (place > own) this.#count("chances", form, other);
        if (end >= run.start) return;
        if (other && other !== form && areOpposed(this.story, j, i)) {
          this.#oppose(i, form, other);
          this.opposites.set(j, form);
        }
        const between = words.forms.slice(end + 1, Math.min(run.start, end + 4));
        if (words.nodes[end].sentence !== words.nodes[run.start].sentence) {
          if (!this.story.speechOf(i) && !this.story.speechOf(j)) this.#count("neighbours", form, other);
        } else if (between.length < 3 && between.some((word) => isAnd(word, words.language)))
          this.#count("lists", form, other);
        else if (/^[,(]?$/.test(between.join(""))) this.#count("appositions", form, other);
        else this.#count(this.#inOneClause(end, run.start) ? "contacts" : "meetings", form, other);
      });
      recent = [...recent.filter((_, place) => place !== own), i];
    });
  }

  #inOneClause(from: number, to: number): boolean {
    const { words } = this.story;
    for (let at = from + 1; at < to; at++)
      if (at - from > CLAUSE || /^(?:PUNCT|.CONJ|PRON)$/.test(words.wordClass(at))) return false;
    return true;
  }

  /** One who is called Teddy by those he talks with is Teddy, whatever the tags and labels call him. */
  #followSpeeches(): void {
    const { story } = this;
    const speakers = new Map<Speech | undefined, Met | undefined>();
    const partners = new Map<Speech | undefined, Speech[]>();
    const lasts = new Map<Speech | undefined, Speech>();
    for (const speech of story.speeches) {
      const { label, subject = -1, parent } = speech;
      const labelled = label === undefined ? undefined : story.cast.labels.get(label);
      const isParent = parent && story.profiles[subject]?.person === "I";
      const speaker = isParent ? speakers.get(parent) : this.#reached[subject]?.[0];
      speakers.set(speech, labelled ? { form: this.formOf(labelled), share: 1 } : speaker);
      if (speaker && story.profiles[subject].name) speaker.form.tagged++;

      const last = lasts.get(parent);
      lasts.set(parent, speech);
      partners.set(speech, []);
      if (!last || speech.start - last.end > NEAR / 3) continue;
      const [first] = partners.get(last) ?? [];
      const [tagged, lastTagged, firstTagged] = [speech, last, first].map((one) => this.#named[one?.subject ?? -1]);
      const goesOn =
        story.words.hasParagraphs && story.words.paragraph(last.end) === story.words.paragraph(speech.start);
      this.#count(goesOn ? "turns" : "answers", tagged, lastTagged);
      this.#count("turns", tagged, goesOn ? undefined : firstTagged);
      partners.get(speech)?.push(last);
      partners.get(last)?.push(speech);
      const [one, other] = [speakers.get(speech), speakers.get(last)];
      if (one && other) this.#count("talks", one.form, other.form, one.share * other.share);
    }
    story.profiles.forEach(({ name }, i) => {
      const [form, speech] = [this.#named[i], story.speechOf(i)];
      if (!name) return;
      const speaker = speech ? speakers.get(speech) : { form: this.forms.get(NARRATOR.key), share: 1 };
      this.#count(story.isIntroduced(i) ? "introductions" : "talks", form, speaker?.form, speaker?.share);
      if (!story.calls.has(i)) return;
      const listener = this.#reached[speech?.listener ?? -1]?.[0];
      const isOwnName = listener?.form.name === NARRATOR && form?.told === 0;
      this.#count(isOwnName ? "introductions" : "calls", form, listener?.form, listener?.share);
      for (const partner of partners.get(speech) ?? []) {
        const other = speakers.get(partner);
        if (other?.form !== speaker?.form) this.#count("calls", form, other?.form, other?.share);
      }
    });
  }
}

/** Whether most of a name's mentions are of a person or an animal. A firm that bears its founder's name shows itself as "it", but has no "Mr.". */
export const isPersonal = ({ name, animacy, tagged, mentions, male, female, neuter }: Form) =>
  animacy + 2 * tagged - (name.rank ? 0 : Math.max(neuter - male - female, 0)) > mentions.length / 2;
