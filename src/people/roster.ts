/** The entity that each name stands for, throughout a document. */
import { type Character, Characters, genderOf } from "./characters.js";
import { type Form, gatherEvidence, newForm } from "./evidence.js";
import { Group } from "./groups.js";
import type { Name } from "./person-names.js";
import type { Story } from "./story.js";

/** A label that is nobody's name. */
const ROLE =
  /\d|^.{1,2}$|^(?:speaker|interview|host|guest|moderator|agent|customer|client|caller|user|human|assistant|patient|doctor|therapist|participant|respondent|witness|teacher|student|operator|support)/i;

export class Roster {
  readonly #forms: Map<string, Form>;
  readonly #characters: Characters;
  readonly #groups = new Map<Character, Group>();

  constructor(private readonly story: Story) {
    this.#forms = gatherEvidence(story);
    const formOf = (name: Name) => {
      if (!this.#forms.has(name.key)) this.#forms.set(name.key, newForm(name));
      return this.#forms.get(name.key) as Form;
    };
    const { members, labels } = story.cast;
    const known = members.map((names): Character => ({ forms: [...new Set(names.map(formOf))], isListed: true }));
    const owners = new Map(known.flatMap((character) => character.forms.map((form) => [form, character])));
    for (const form of [...labels.values()].map(formOf)) {
      const character = owners.get(form) ?? { forms: [form] };
      if (!owners.has(form)) known.push(character);
      character.isLabelled = true;
    }
    this.#nameRoles();
    const people = [...this.#forms.values()].filter(({ animacy, count }) => animacy > count / 2);
    this.#characters = new Characters(people, known, story.words.language);
  }

  /** The entity of a name, unless it names a place or a thing. */
  ofName(name: Name | undefined): Group | undefined {
    return this.#groupOf(this.#characters.of(name && this.#forms.get(name.key)));
  }

  ofLabel(label: string): Group {
    return this.ofName(this.story.cast.labels.get(label)) as Group;
  }

  /** The others who may go by a name. */
  namesakes({ key }: Name): Group[] {
    return this.#characters.bearersOf(this.#forms.get(key) as Form).map((bearer) => this.#groupOf(bearer) as Group);
  }

  /** "Speaker 2" is whoever says "I am Ann" under that label, or of two speakers is called Ann by the other. */
  #nameRoles(): void {
    const { story } = this;
    const { labels } = story.cast;
    const calls = new Set(labels.size === 2 ? story.speeches.flatMap(({ called }) => called) : []);
    story.profiles.forEach(({ name }, i) => {
      const own = story.speechOf(i)?.label;
      if (!name?.parts.length || own === undefined) return;
      const other = calls.has(i) ? [...labels.keys()].find((label) => label !== own) : undefined;
      const label = story.isIntroduced(i) ? own : other;
      const role = label !== undefined && ROLE.test(label) && this.#forms.get(labels.get(label)?.key ?? "");
      if (role) this.#forms.get(name.key)?.aliases.add(role);
    });
  }

  #groupOf(character: Character | undefined): Group | undefined {
    if (character && !this.#groups.has(character)) {
      const gender = genderOf(character);
      const isPlural = gender && !character.isListed ? false : undefined;
      this.#groups.set(character, new Group({ gender, isPlural, bearer: character }));
    }
    return character && this.#groups.get(character);
  }
}
