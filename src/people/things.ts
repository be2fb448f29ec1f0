/** What a whole document says about the names that are no character's, as clues to whether two of them name one thing. */
import type { Words } from "../text/dialogue/words.js";
import type { Characters } from "./characters.js";
import type { Group } from "./groups.js";
import { strengthOf } from "./link-clues.js";
import type { Profile } from "./profiles.js";
import { add, type Clues, type Notes, nameOf } from "./scorer.js";
import type { Story } from "./story.js";
import { extrasOf, isAkin, RELATIONS, type Relation, relationOf, type ThingName, thingNameOf } from "./thing-names.js";

/** An entity is known by so many of its names, and a name has so many kin and neighbours. */
const MOST = 8;
/** A name is compared with so many of those that have a word with the same first letters, and so many letters. */
const [COMPARED, STEM] = [30, 4];
/** In words, the most between two names of which one may explain the other: "Myanmar (also called Burma)". */
const GAP = 8;

const [ANYWHERE, IN_BOOK, IN_TEXT] = [["thing"], ["thing", "thing in book"], ["thing", "thing in text"]];

/** One way to write a thing's name, with all its mentions. */
class Spelling {
  count = 0;
  /** How many of them have an article. */
  articled = 0;
  /** For each other spelling, the sum of the network's links between the two, and how often a sentence has both. */
  readonly links = new Map<Spelling, number>();
  readonly meetings = new Map<Spelling, number>();
  /** Its other forms, and the longer and shorter names that it may stand for. */
  readonly kin: Spelling[] = [];
  /** The entity that last had it. */
  bearer?: Group;

  constructor(readonly name: ThingName) {}

  get hasArticle(): boolean {
    return 2 * this.articled > this.count;
  }

  /** "The Hall" may stand for any hall. */
  get isNoun(): boolean {
    return this.name.parts.length === 1 && !this.name.isAcronym && this.hasArticle;
  }
}

export class Things {
  /** For each mention. */
  readonly #spellings: (Spelling | undefined)[];
  readonly #borne = new Map<Group, Spelling[]>();

  constructor(
    private readonly story: Story,
    characters: Characters,
  ) {
    const { words, profiles } = story;
    const known = new Map<string, Spelling>();
    this.#spellings = profiles.map((profile) => {
      if (!profile.name || characters.of(profile.name)) return undefined;
      const name = thingNameOf(words, profile);
      const key = [...name.modifiers, ...name.parts].join(" ");
      const spelling = known.get(key) ?? new Spelling(name);
      known.set(key, spelling);
      spelling.count++;
      if (words.wordClass(profile.start) === "DET") spelling.articled++;
      return spelling;
    });
    this.#findKin(known.values());
    this.#countTies();
  }

  /** The entities with a mention's name or one like it, which the network may have forgotten. None may hold the mention. */
  namesakesOf(mention: number): Group[] {
    const [spelling, { profiles }] = [this.#spellings[mention] as Spelling, this.story];
    return [spelling, ...spelling.kin]
      .flatMap(({ bearer }) => bearer?.root ?? [])
      .filter(({ mentions }) => mentions.slice(-MOST).every((i) => profiles[i].end < profiles[mention].start));
  }

  isNamed(group: Group): boolean {
    return this.#borne.has(group);
  }

  /** Whether an entity has names, and none is like the mention's. */
  isUnlike(mention: number, group: Group): boolean {
    return this.isNamed(group) && !this.#relations(mention, group).some(isAkin);
  }

  note(mention: number, group: Group): void {
    const [spelling, borne = []] = [this.#spellings[mention], this.#borne.get(group)];
    if (!spelling) return;
    spelling.bearer = group;
    if (borne.length < MOST && !borne.includes(spelling)) this.#borne.set(group, [...borne, spelling]);
  }

  /**
   * The labelled articles tell only of two names, and are English, where each main word of a name has a capital. They
   * would teach too much doubt of a name's first word alone, which is its usual short form.
   */
  tablesFor(mention: number, group: Group): string[] {
    const { isBook, words } = this.story;
    if (isBook) return IN_BOOK;
    const isLikeArticles = words.document.text !== undefined && words.language.names.capitalisesAll;
    const isShortForm =
      this.#spellings[mention]?.name.parts.length === 1 && this.#relations(mention, group).includes("start");
    return isLikeArticles && this.isNamed(group) && !isShortForm ? IN_TEXT : ANYWHERE;
  }

  /** Each clue has a weight for each way in which the mention's name may stand to the entity's nearest. */
  cluesFor(mention: number, group: Group, vote: number): Notes {
    const { words, profiles, aliases } = this.story;
    const [profile, spelling] = [profiles[mention], this.#spellings[mention] as Spelling];
    const relations = this.#relations(mention, group);
    const nearest = RELATIONS.find((relation) => relations.includes(relation));
    const other = nearest && this.#borne.get(group)?.[relations.indexOf(nearest)];
    const { named } = group;
    const clues: Clues = {
      is: true,
      network: strengthOf(vote),
      vote,
      unvoted: vote === 0,
      place: profile.type === "place",
      body: profile.type === "organization",
      time: profile.type === "time",
      otherType: named && named.type !== profile.type,
      isWithin: named && named.end >= profile.start,
      isBare: profile.start === profile.end,
      isDescribed: spelling.name.modifiers.length > 0,
      wasDescribed: other && other.name.modifiers.length > 0,
      isProper: words.wordClass(profile.span.head) === "PROPN",
      wasProper: named && words.wordClass(named.span.head) === "PROPN",
      isFragment:
        continuesName(words, profile.start - 1, profile.start) || continuesName(words, profile.end + 1, profile.end),
      isRepeated: spelling.count > 1,
      kin: Math.log1p(spelling.kin.length),
      spellings: Math.log1p(relations.length),
      wasLast: spelling.bearer?.root === group,
      isTaken: spelling.bearer && spelling.bearer.root !== group,
      isNoun: spelling.isNoun,
      isAlias: group.mentions.length > 0 && aliases.get(mention) === group.mentions.at(-1),
      misfits: relations.some((relation) => relation !== nearest && !isAkin(relation)),
      ...(other && other !== spelling && tieClues(spelling, other)),
    };
    const standing = nearest ?? (group.mentions.length > 0 ? "nameless" : "new");
    const notes = new Map(Object.entries(clues).map(([clue, value = 0]) => [nameOf(standing, clue), Number(value)]));
    const side = nearest && isAkin(nearest) ? "akin" : "apart";
    const worded = [
      ...this.#wordsBetween(group, profile),
      ...(other ? this.#differences(spelling.name, other.name) : []),
    ];
    for (const clue of worded) notes.set(`${side} ${clue}`, 1);
    return notes;
  }

  #relations(mention: number, group: Group): Relation[] {
    const own = (this.#spellings[mention] as Spelling).name;
    return this.#borne.get(group)?.map(({ name }) => relationOf(own, name, this.story.words.language)) ?? [];
  }

  #findKin(spellings: Iterable<Spelling>): void {
    const byStem = new Map<string, Spelling[]>();
    for (const one of spellings) {
      const stems = one.name.parts.map((part) => part.slice(0, STEM));
      for (const other of new Set(stems.flatMap((stem) => byStem.get(stem) ?? []))) {
        if (!isAkin(relationOf(one.name, other.name, this.story.words.language))) continue;
        if (one.kin.length < MOST) one.kin.push(other);
        if (other.kin.length < MOST) other.kin.push(one);
      }
      for (const stem of stems) byStem.set(stem, [one, ...(byStem.get(stem) ?? [])].slice(0, COMPARED));
    }
  }

  #countTies(): void {
    const { words, profiles } = this.story;
    let recent: number[] = [];
    this.#spellings.forEach((one, i) => {
      if (!one) return;
      const count = (kind: "links" | "meetings", mention: number, amount: number) => {
        const other = this.#spellings[mention];
        if (!other || other === one) return;
        add(one[kind], other, amount);
        add(other[kind], one, amount);
      };
      for (const { index, probability } of profiles[i].antecedents) count("links", index, probability);
      const { start } = words.sentenceAt(profiles[i].start);
      recent = recent.filter((j) => profiles[j].start >= start).slice(-MOST);
      for (const j of recent) count("meetings", j, 1);
      recent.push(i);
    });
  }

  /** Where a mention follows hard on the entity's last, the words between them tell another name from a neighbour in a list. */
  #wordsBetween({ mentions }: Group, { start }: Profile): string[] {
    const { words } = this.story;
    const last = this.story.profileAt(mentions.at(-1));
    const from = last ? (last.run?.end ?? last.span.head) + 1 : Infinity;
    if (from > start || start - from > GAP || words.sentenceAt(from) !== words.sentenceAt(start)) return [];
    const gap = words.forms.slice(from, start).map((form) => (/^[\p{Lu}\d]/u.test(form) ? "X" : form));
    return ["close", `gap ${gap.join(" ")}`, ...gap.map((form) => `between ${form}`)];
  }

  /** The words that only one of two names has. Orla is mostly the River Orla, and never South Orla. */
  #differences(...names: [ThingName, ThingName]): string[] {
    const { language } = this.story.words;
    return names.flatMap((one, at) => {
      const other = names[1 - at];
      const parts = extrasOf(one, other, language).map((part) => (/\d/.test(part) ? "0" : part));
      const all = [...parts, ...one.modifiers.filter((word) => !other.modifiers.includes(word))];
      return all.flatMap((word) =>
        language.words.opposites.has(word) ? ["contrast", `extra ${word}`] : `extra ${word}`,
      );
    });
  }
}

/** The network marks the "Orla" of "the Orla Dance Council" too, which is no short form of that name. */
const continuesName = (words: Words, at: number, edge: number) =>
  words.sentenceAt(at) === words.sentenceAt(edge) &&
  (words.wordClass(at) === "PROPN" || /^[-–/]$/.test(words.form(at)));

function tieClues(one: Spelling, other: Spelling): Clues {
  const few = Math.min(one.count, other.count);
  const lengths = Math.log(one.name.parts.length / other.name.parts.length);
  return {
    few: Math.log(few),
    links: Math.sqrt(Math.min((one.links.get(other) ?? 0) / few, 1)),
    meetings: Math.sqrt(Math.min((one.meetings.get(other) ?? 0) / few, 1)),
    lengths: Math.abs(lengths),
    isLonger: lengths > 0,
    sameHead: one.name.head === other.name.head,
    sameArticle: one.hasArticle === other.hasArticle,
    hasNoun: one.isNoun || other.isNoun,
    hasAcronym: one.name.isAcronym || other.name.isAcronym,
  };
}
