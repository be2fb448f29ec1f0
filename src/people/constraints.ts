/** What no vote of the network outweighs, since a reader would never join the two. */
import { firstIndex } from "../model/common/items.js";
import type { Characters } from "./characters.js";
import { frontedBefore, objectUnder, partnerBefore } from "./clauses.js";
import { contrastedBy } from "./contrasts.js";
import { type Character, isPersonal } from "./evidence.js";
import { givenSignOf, leaningOf, SURELY } from "./gender.js";
import type { Group, Placement } from "./groups.js";
import { subjectOver } from "./objects.js";
import { foreseeOwner, ownerOf } from "./owners.js";
import { isOneOfTwo } from "./parties.js";
import { differ } from "./person-names.js";
import { type Profile, signOf } from "./profiles.js";
import type { Story } from "./story.js";

/** In words, how far a name reaches, and how much further for each time that a character is named. Chosen on dev novels. */
const [REACH, REACH_A_USE] = [1500, 300];
/** In words, how long a description stays with its person. */
const LATELY = 300;
/** In mentions. */
const LAST = 3;
/** The animacy of what is surely nobody. */
const HARDLY = 0.1;

export class Constraints {
  /** `placements` grow as the mentions are placed. */
  constructor(
    private readonly story: Story,
    private readonly characters: Characters,
    private readonly placements: Placement[],
  ) {}

  /** The test of whether a mention may join an entity. */
  admitting(mention: number): (group: Group) => boolean {
    const profile = this.story.profiles[mention];
    const { others, characters } = this.#barredAt(mention);
    const own = this.characters.of(profile.name);
    const isNewcomer = this.#describesNewcomer(mention);
    const isThirdParty = this.#isThirdParty(mention);
    const isInThread = Boolean(profile.person && profile.gender) && !this.story.isAside(mention);
    const isOwners = foreseeOwner(this.story, mention, this.placements);
    return (group) =>
      !(
        others.includes(group) ||
        this.#clashes(profile, group) ||
        this.#confusesSeveral(profile, own, group) ||
        this.#hasLapsed(profile, group) ||
        this.#isOutOfReach(profile, own, group) ||
        this.#confusesThing(profile, own, group) ||
        this.#confusesPlace(profile, own, group) ||
        (isThirdParty && group.character?.isLabelled) ||
        (isNewcomer && group.character && !group.timesWorded(profile)) ||
        (isInThread && this.story.isAside(group.mentions[0]) && this.story.isAside(group.mentions.at(-1))) ||
        isOwners?.(group) ||
        (profile.isIt && group.hasName && Math.abs(group.leaning) > SURELY) ||
        (group.character && characters.includes(group.character)) ||
        (own && !group.character && this.#bars(group, own)) ||
        (profile.person === "they" && isOneOfTwo(this.story, mention, group, this.placements))
      );
  }

  /** Whom a mention's own sentence rules out. In "Ann thanked her", she is not Ann, who would have thanked herself. */
  #barredAt(mention: number): { others: Group[]; characters: (Character | undefined)[] } {
    const { story } = this;
    const subject = story.profiles[mention].isIt ? undefined : subjectOver(story, mention);
    const owner = ownerOf(story, mention) ?? [];
    const owned = ownerOf(story, mention - 1) === mention ? mention - 1 : [];
    const placed = contrastedBy(story, mention).concat(
      subject ?? [],
      frontedBefore(story, mention) ?? [],
      partnerBefore(story, mention) ?? [],
      owner,
      owned,
    );
    const named = this.#listenersOf(mention).concat(objectUnder(story, mention) ?? [], owner);
    return {
      others: placed.flatMap((i) => this.placements[i]?.group.root ?? []),
      characters: named.map((i) => this.characters.of(story.profiles[i].name)),
    };
  }

  /** A name would bring all of a nameless entity along, so it must suit that one's last mentions too. */
  #bars({ mentions, leaning, standing }: Group, character: Character): boolean {
    const isOtherGender = standing === "pronoun" && leaning * givenSignOf(character.forms) < -SURELY;
    if (isOtherGender && !this.story.words.language.pronouns.hasNaturalGender) return true;
    return mentions.slice(-LAST).some((mention) => {
      if (this.story.profiles[mention].isIt && Math.abs(leaningOf(character.forms)) > SURELY) return true;
      const { others, characters } = this.#barredAt(mention);
      return characters.includes(character) || others.some((other) => other.character === character);
    });
  }

  /** A he is not a she, a firm or several. Two are not three, nor is Olaf IV Olaf V. */
  #clashes(profile: Profile, { named, count, leaning, givenSign, plurality, hasName, isCompany }: Group): boolean {
    const { hasNaturalGender } = this.story.words.language.pronouns;
    const sign = signOf(profile);
    if ((hasName || hasNaturalGender) && leaning * sign < -SURELY) return true;
    if (profile.person && sign && hasNaturalGender && isCompany) return true;
    // Where "he" and "she" are only for people, a learned weight says how much a given name counts.
    if (profile.person && !hasNaturalGender && givenSign * sign < 0 && leaning * sign < SURELY) return true;
    if (profile.isPlural && Math.abs(leaning) > SURELY && plurality <= 0) return true;
    return differ(profile.name?.number, named?.name?.number) || differ(profile.count, count);
  }

  /** Meg and Jo are not Meg or "I", nor are they Beth and Amy. One person may be "they", but is never "we" or "the boys". */
  #confusesSeveral(profile: Profile, own: Character | undefined, group: Group): boolean {
    const { name, person, isPlural, isSeveral, wording } = profile;
    const isOne = group.hasName && group.named !== undefined && !group.named.isPlural;
    if (isSeveral) return isOne || group.plurality < -SURELY || differ(wording, group.several?.wording);
    if (isPlural === false && group.several) return true;
    if (profile.count && !name && group.named && !group.named.isPlural && this.story.looksPlural(profile)) return true;
    if (isOne && !name && wording && this.story.looksPlural(profile))
      return group.character?.forms.some(isPersonal) ?? false;
    if (person === "we") return isOne && !group.character?.isListed && !group.character?.isLabelled;
    return Boolean(own && !isPlural && (group.several || group.plurality > SURELY));
  }

  /** The network lets one "we" or "they" lead to the next through a whole book, whoever is meant. So their names lapse. */
  #hasLapsed({ start, name, person, isPlural, isSeveral }: Profile, group: Group): boolean {
    const { named, several, mentions, plurality } = group;
    if (named || several)
      return Boolean(person && isPlural) && start - Math.max(named?.start ?? 0, several?.start ?? 0) > REACH;
    const isNaming = name !== undefined || (isSeveral === true && !person);
    return isNaming && plurality > 0 && start - this.story.profiles[mentions[0]]?.start > REACH;
  }

  /** A long chain drifts from one person to the next, so a name that is seldom used reaches only so far along it. */
  #isOutOfReach({ start }: Profile, own: Character | undefined, group: Group): boolean {
    const { profiles } = this.story;
    const character = group.character ?? own;
    if (!character || group.isNarrator || character.isLabelled || group.mentions.length === 0) return false;
    // A name would bring all of a nameless entity along.
    const at = group.character ? start : profiles[group.mentions[0]].start;
    const reach = REACH + REACH_A_USE * character.count;
    return !character.forms.some(({ mentions }) => {
      const next = firstIndex(mentions.length, (place) => profiles[mentions[place]].start >= at - reach);
      return next < mentions.length && profiles[mentions[next]].start <= at + reach;
    });
  }

  /** The whole document says that Gray Hall is a thing and Gray a person, whatever one mention or one link says. */
  #confusesThing(profile: Profile, own: Character | undefined, { named, character }: Group): boolean {
    if (profile.person === "I" || profile.person === "you") return !character && named?.type === "place";
    const thing = own ? (character ? undefined : named) : profile;
    const person = own ?? character;
    // A cast may list things, and a firm may speak under its name.
    return Boolean(thing?.name && person && !person.isLabelled && person.forms.some(isPersonal));
  }

  /** "At Gray's" and "the Gray house" lead the network from a place to a man, and every "there" would follow. */
  #confusesPlace(profile: Profile, own: Character | undefined, group: Group): boolean {
    const bringer = group.character ? undefined : own;
    const described = bringer ? this.story.profileAt(group.mentions.at(-1)) : profile;
    if (described?.type !== "place" || described.animacy > HARDLY || described.name || described.person) return false;
    return Math.abs(bringer ? leaningOf(bringer.forms) : group.hasName ? group.leaning : 0) > SURELY;
  }

  /** Whether the narration brings in "an old sailor", or goes on from him with "the sailor". That is no character who was never called so. */
  #describesNewcomer(mention: number): boolean {
    const { profiles, words } = this.story;
    const { start, end, span, wording, animacy } = profiles[mention];
    if (!wording || animacy < 0.5 || this.story.speechOf(mention)) return false;
    const isIndefinite = (at: number) => words.language.names.indefiniteArticle?.test(words.form(at)) ?? false;
    if (!words.isArticle(start)) return words.startsParagraph(start) && isIndefinite(start) && words.isVerb(end + 1);
    let last = mention - 1;
    while (last >= 0 && profiles[last].wording !== wording && start - profiles[last].start < LATELY) last--;
    const group = profiles[last]?.wording === wording ? this.placements[last].group.root : undefined;
    const first = group && !group.character && profiles[group.mentions[0]];
    if (!first || !isIndefinite(first.start)) return false;
    const said = [first, profiles[last]].flatMap((one) => words.forms.slice(one.start, one.end));
    return words.forms.slice(start + 1, span.head).every((form) => said.includes(form));
  }

  /**
   * For a quoted "he" or "she", the mentions of whom its tag addresses or its sentence then calls: the "her" of "Ask her, Mary"
   * is not Mary, but "Tom, he is late" may be of Tom. Only the text's own word counts, since a guessed listener did harm on dev novels.
   */
  #listenersOf(pronoun: number): number[] {
    const { profiles, words } = this.story;
    if (!profiles[pronoun].person || !profiles[pronoun].gender) return [];
    const speech = this.story.speechOf(pronoun);
    if (speech?.kind !== "quotation") return [];
    const isBeside = (i: number) =>
      words.nodes[profiles[i].start].sentence === words.nodes[profiles[pronoun].start].sentence;
    return speech.called.filter((i) => i > pronoun && isBeside(i)).concat(speech.listener ?? []);
  }

  /** Where only two talk, they are "I" and "you". Any other is described, unless as in "I am your agent". */
  #isThirdParty(i: number): boolean {
    const { profiles, cast, calls } = this.story;
    const isParty = (profile?: Profile) => Boolean(profile?.name) || /^(?:I|you)/.test(profile?.person ?? "");
    if (cast.labels.size !== 2 || this.story.speechOf(i)?.kind !== "turn") return false;
    if (isParty(profiles[i]) || calls.has(i) || profiles[i].span.zero) return false;
    const gap = profiles[i].start - (profiles[i - 1]?.end ?? 0);
    return !(isParty(profiles[i - 1]) && this.story.speechOf(i - 1) === this.story.speechOf(i) && gap > 0 && gap <= 2);
  }
}
