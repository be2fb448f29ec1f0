// A judge that decides as its weights say, and notes each decision beside the right one.
import { NARRATOR } from "../../dist/src/people/evidence.js";
import { PARTIES } from "../../dist/src/people/parties.js";
import { add, Judge } from "../../dist/src/people/scorer.js";
import { LABEL_BIAS } from "./regression.js";

/** Stands for any speaker who has no name. */
export const NAMELESS = "?";
/** How many speeches without a label are kept on either side of one that has a label. */
const CONTEXT = 1;
/** A longer conversation is cut, so that an epoch has many steps. */
const LONGEST = 16;
/** An entity without a name is what most of its last mentions are. */
const LAST = 7;

/** What a "he" weighs in a question, and in a corpus that the network has learned and so seldom errs on. */
const [QUESTION, LEARNED] = [2, 0.25];
/** What a written passage weighs in a conversation, and in the tables that only snippets use. They are few. */
const WRITTEN = 3;
const SNIPPET_TABLES = [...PARTIES, "figure"];

/** Stands in for the weights that a lesson is not to teach. */
const IGNORED = { add() {}, addChoice() {}, addConversation() {} };

const isTelling = ({ character, standing }) => Boolean(character) || standing === "described";

export class Examiner extends Judge {
  #characters = new Map();
  #pairs = new Set();

  /** @param regressions One for each of `narrators`, `links`, `things`, `articles` and `speakers`, and a `Boosting` for `names`. */
  constructor({ weights, trees }, lesson, regressions) {
    super(weights, trees);
    this.lesson = lesson;
    const ignored = { narrators: IGNORED, links: IGNORED, things: IGNORED, speakers: IGNORED, names: IGNORED };
    const things = (lesson.isArticle ? regressions.articles : regressions.things) ?? IGNORED;
    this.regressions = { ...ignored, ...(!lesson.isOnThings && regressions), things };
  }

  pair(choice, one, other) {
    const truths = [one, other].map((character) => this.#bearerOf(character));
    // A pair comes up again whenever either gains a name, which tells little that is new.
    const stateOf = ({ forms, count }) => [forms[0].name.key, forms.length > 1, Math.floor(Math.log2(count))];
    const key = JSON.stringify([one, other].map(stateOf));
    if (!this.lesson.isQuestion && !truths.includes(undefined) && !this.#pairs.has(key)) {
      this.#pairs.add(key);
      const isSame = truths[0] === truths[1];
      // A frequent name matters more.
      const weight = Math.log2(2 + one.count) / 2;
      if (choice.tables.length === 0) this.regressions.names.add(choice.clues, isSame, weight);
      else this.regressions.narrators.addChoice([choice, { tables: [], clues: {} }], [isSame, !isSame], weight);
    }
    return super.pair(choice);
  }

  link(choices, mention, groups) {
    const { truths, isNovel, story } = this.lesson;
    const truth = truths[mention];
    const isName = choices[0].tables[0] === "name own";
    if (choices[0].tables[0] === "thing") this.#thing(choices, mention, groups);
    else if (this.lesson.isQuestion) this.#question(choices, mention, groups);
    else if (truth !== undefined && choices[0].tables.length > 0) {
      const right = groups.map((group) => this.#truthOf(group) === truth);
      const isNameless = groups.map((group) => !group.character && group.mentions.length > 0);
      if (isName) {
        // Whether the name is its character's is a decision about the whole cast, and not about this mention.
        const form = groups[0].character.forms.find(({ name }) => name.key === story.profiles[mention].name.key);
        right[0] = this.#commonest(form.mentions) === truth && !right.some((is, at) => is && isNameless[at]);
        if (right[0]) right.fill(false, 1);
      }
      if (!right.includes(true) && !isNovel) right[Number(isName)] = !groups[Number(isName)].character;
      // These have labels whoever is meant. Where that one has no name, or is no candidate, any named one is wrong.
      const isAlwaysLabelled = isNovel && /^he$|tag$/.test(choices[0].tables[0]);
      if (isAlwaysLabelled && !right.includes(true))
        for (const [at, { character }] of groups.entries()) right[at] = !character;
      // A chain of pronouns alone tells a reader nothing, so it is wrong where the person's own entity is at hand.
      if (choices[0].tables[0] === "he" && groups.some((group, at) => right[at] && isTelling(group)))
        for (const [at, group] of groups.entries()) right[at] &&= isTelling(group);
      // A novel's labels do not say who an entity without a name is.
      const isKept = (_, at) => !(isNovel && isName && isNameless[at]);
      if (isAlwaysLabelled) this.regressions.links.addChoice(choices, right);
      else this.#addLink(choices.filter(isKept), right.filter(isKept));
      // Weights that meet only their own mistakes learn to distrust every chain, and then break the sound ones too.
      // So every other pronoun is put right, in the last pass, where no other decision can learn from it.
      if (isAlwaysLabelled && mention % 2 && choices[0].tables[1]?.startsWith("relink") && right.includes(true))
        return super.link(choices.map((choice, at) => (right[at] ? choice : { ...choice, prior: -Infinity })));
    }
    return super.link(choices);
  }

  /** The first entity is a new one. The labels of a novel or an article say only which names are one thing's. */
  #thing(choices, mention, groups) {
    const { isNovel, isArticle, things } = this.lesson;
    if (things?.[mention] === undefined) return;
    const isOnNames = isNovel || isArticle;
    const means = groups.map(({ mentions }) => this.#commonest(isOnNames ? mentions : mentions.slice(-LAST), things));
    const right = means.map((truth) => truth === things[mention]);
    right[0] = !right.includes(true);
    const isKept = (_, at) => !isOnNames || at === 0 || means[at] !== undefined;
    this.regressions.things.addChoice(choices.filter(isKept), right.filter(isKept), 1, this.lesson);
  }

  /** Only what bears on the one pronoun is known: whom it means, and which name its chain of pronouns has. */
  #question(choices, mention, groups) {
    const { truths } = this.lesson;
    if (truths[mention] === undefined) return;
    const known = groups.map(({ character, mentions }) =>
      this.#commonest(character ? character.forms.flatMap((form) => form.mentions) : mentions),
    );
    let right = known.map((truth) => truth === truths[mention]);
    const isNameless = (at) => !groups[at].character && groups[at].mentions.length > 0 && known[at] === undefined;
    let isKept = (_, at) => !isNameless(at);
    if (choices[0].tables[0] === "name own") {
      if (!known.some((truth, at) => truth !== undefined && !groups[at].character)) return;
      if (right.some((is, at) => is && !groups[at].character)) right[0] = false;
    } else if (!choices[0].tables.includes("he")) return;
    else if (truths.indexOf(truths[mention]) === truths.lastIndexOf(truths[mention]))
      [right, isKept] = [known.map((truth) => truth === undefined), () => true];
    // Where the name has come already, a chain without it is wrong. Otherwise it may yet join.
    else if (groups.some(({ mentions }, at) => right[at] && mentions.length > 0)) isKept = () => true;
    this.#addLink(choices.filter(isKept), right.filter(isKept));
  }

  /** Partial labels are mostly of people with names. A clue of its own takes up that bias, and is then dropped. */
  #addLink(choices, right) {
    const { isNovel, isQuestion, isWritten } = this.lesson;
    const marked = choices.map((choice) => ({
      ...choice,
      clues: { ...choice.clues, [LABEL_BIAS]: 3 * Number(Boolean(choice.clues.hasName)) },
    }));
    const [table] = choices[0].tables;
    let weight = isQuestion ? QUESTION : 1;
    if (isWritten && SNIPPET_TABLES.includes(table)) weight = WRITTEN;
    else if (!isWritten && !isQuestion && ["he", ...SNIPPET_TABLES].includes(table)) weight = LEARNED;
    this.regressions.links.addChoice(isNovel || isQuestion ? marked : choices, right, weight);
  }

  conversation(steps, speeches) {
    const labelled = steps.map((step, t) => {
      const [speaker, addressee] = this.lesson.partsOf(speeches[t]);
      const right = { speaks: this.rightOf(step, "speaks", speaker) };
      right.hears = this.rightOf(step, "hears", addressee === speaker ? undefined : addressee);
      const isOther = (_, at) =>
        right.hears[at] &&
        step.speaks.some(({ prior }, s) => prior !== -Infinity && right.speaks?.[s] !== false && s !== at);
      if (right.hears && !right.hears.some(isOther)) right.hears = undefined;
      return { ...step, right };
    });
    const isKnown = ({ right }) => right.speaks || right.hears;
    let run = [];
    for (let t = 0; t <= steps.length; t++) {
      const isNear = t < steps.length && labelled.slice(Math.max(t - CONTEXT, 0), t + CONTEXT + 1).some(isKnown);
      if (isNear) run.push(labelled[t]);
      if (isNear && run.length < LONGEST) continue;
      if (run.length > 0) this.regressions.speakers.addConversation(run, this.lesson.isWritten ? WRITTEN : 1);
      run = [];
    }
    return super.conversation(steps);
  }

  /** Which people are right for a part, unless that is unknown or given. */
  rightOf(step, part, truth) {
    if (truth === undefined || step[part].some(({ prior }) => prior === -Infinity)) return undefined;
    const right = step.people.map((group) => group !== undefined && this.#truthOf(group) === truth);
    if (right.includes(true)) return right;
    return step.people.map(
      (group) => !group || (!group.character && (truth === NAMELESS || this.lesson.isNovel === true)),
    );
  }

  #truthOf({ character, mentions }) {
    if (character) return this.#bearerOf(character);
    return this.lesson.isNovel ? undefined : this.#commonest(mentions.slice(-LAST));
  }

  /** A character is whoever bears the most frequent of its names. */
  #bearerOf(character) {
    if (!this.#characters.has(character)) {
      // A label may be no mention, and is then known by the "I" of its turns.
      const { story, narrator, isNovel } = this.lesson;
      const selves = (name) =>
        [...story.profiles.keys()].filter(
          (i) => story.profiles[i].person === "I" && story.cast.labels.get(story.speechOf(i)?.label)?.key === name.key,
        );
      const truthOf = ({ name, mentions }) =>
        name === NARRATOR && isNovel
          ? narrator
          : this.#commonest(character.isLabelled ? [...mentions, ...selves(name)] : mentions);
      this.#characters.set(character, truthOf(character.forms[0]));
    }
    return this.#characters.get(character);
  }

  #commonest(mentions, truths = this.lesson.truths) {
    const counts = new Map();
    for (const i of mentions) if (truths[i] !== undefined) add(counts, truths[i], 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  }
}
