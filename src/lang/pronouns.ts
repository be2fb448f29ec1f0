import { plain, wordSet } from "./words.js";

/** `object` is any case that a preposition or a verb governs, but for a dative that has forms of its own. */
const ROLES = ["subject", "object", "possessive", "dative"] as const;

export interface PronounTable {
  /**
   * A row's key is its person, its gender if it shows one, and `p` for the plural. Slashes part its columns, which
   * are the roles: subject, object, possessive and dative. No name can stand for the forms in brackets, such as
   * reflexives and most clitics. Particles that are written on to a pronoun are left out.
   */
  rows: Record<string, string>;
  /** Objects of the third person that say nothing sure of gender and number. */
  objects?: string;
  /** The pronouns that have no person: relatives and demonstratives. */
  other?: string;
  /** The forms that are too often something else to tell who is meant. */
  unsure?: string;
  /** With their capital these mean "you", unless the capital only opens a sentence. */
  polite?: string;
  /** Whether "he" and "she" are kept for people. */
  hasNaturalGender?: boolean;
  sheMeansThey?: boolean;
}

/** One thing that a personal pronoun's form can be. "her" has two uses, and the German "sie" four. */
export interface Use {
  person: 1 | 2 | 3;
  gender?: "m" | "f" | "n";
  plural: boolean;
  role: (typeof ROLES)[number];
}

export type Gender = "male" | "female";

/** `other` is an object of either gender, and `youAll` a second person that is surely plural. */
export type Person = "I" | "you" | "youAll" | "we" | "he" | "she" | "they" | "other";

/** What a pronoun tells of the one it stands for. */
export interface Pronoun {
  person: Person;
  canBeSubject: boolean;
}

/** Of a singular without a gender, or a neuter, it is not even known whether it is somebody. */
function personOf({ person, gender, plural }: Use): Person | undefined {
  if (person === 1) return plural ? "we" : "I";
  if (person === 2) return plural ? "youAll" : "you";
  return plural ? "they" : gender === "m" ? "he" : gender === "f" ? "she" : undefined;
}

/** A language's pronouns, by their forms. */
export class Pronouns {
  readonly hasNaturalGender: boolean;
  readonly sheMeansThey: boolean;
  readonly polite: ReadonlySet<string>;
  readonly #uses = new Map<string, Use[]>();
  readonly #persons = new Map<string, Pronoun>();
  readonly #neuters = new Set<string>();

  constructor({ rows, objects, other, unsure, polite, hasNaturalGender, sheMeansThey }: PronounTable = { rows: {} }) {
    this.hasNaturalGender = hasNaturalGender ?? false;
    this.sheMeansThey = sheMeansThey ?? false;
    this.polite = wordSet(polite);
    for (const form of [...wordSet(objects), ...wordSet(other)]) this.#uses.set(form, []);
    const vague = new Set(wordSet(unsure));
    for (const { form, use, isFixed } of entriesOf(rows)) {
      this.#uses.set(form, [...(this.#uses.get(form) ?? []), ...(isFixed ? [] : [use])]);
      if (use.gender === "n") this.#neuters.add(form);
      const person = personOf(use);
      if (!person) vague.add(form);
      else if (!this.#persons.has(form)) this.#persons.set(form, { person, canBeSubject: use.role === "subject" });
    }
    for (const form of vague) this.#persons.delete(form);
    for (const form of wordSet(objects)) this.#persons.set(form, { person: "other", canBeSubject: false });
  }

  /** What a word can be, if it is a pronoun. The list is empty for one that no name can stand for. */
  usesOf(form: string): readonly Use[] | undefined {
    return this.#uses.get(plain(form));
  }

  /** Only where "he" and "she" are kept for people are "it" and "itself" kept for things. */
  isForThings(form: string): boolean {
    return this.hasNaturalGender && this.#neuters.has(plain(form));
  }

  /** @param mayBeSpoken Whether the word opens a sentence that is said to somebody, where "Sie" is "she" or "you". */
  personOf(form: string, opens = true, mayBeSpoken = false): Pronoun | undefined {
    if (this.polite.has(form)) {
      if (!opens) return { person: "you", canBeSubject: true };
      if (mayBeSpoken) return undefined;
    }
    // French sets an inverted subject off with a hyphen: "dit-il", "demanda-t-elle".
    return this.#persons.get(plain(form).replace(/^-(?:t-)?/, ""));
  }
}

function* entriesOf(rows: PronounTable["rows"]): Iterable<{ form: string; use: Use; isFixed: boolean }> {
  for (const [key, row] of Object.entries(rows)) {
    const shared = { person: Number(key[0]), gender: /[mfn]/.exec(key)?.[0], plural: key.endsWith("p") };
    for (const [column, cell] of row.split("/").entries()) {
      const use = { ...shared, role: ROLES[column] } as Use;
      for (const [side, forms] of cell.split(/[()]/).entries()) {
        for (const form of wordSet(forms)) yield { form, use, isFixed: side === 1 };
      }
    }
  }
}
