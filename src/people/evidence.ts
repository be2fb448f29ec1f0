/** What the network's links say about each name, summed over a whole document. */
import type { Speech } from "../text/dialogue/speeches.js";
import type { Stretch } from "../text/dialogue/words.js";
import type { Name } from "./person-names.js";
import type { Story } from "./story.js";

/** One way to write a name, with all its mentions. */
export interface Form {
  name: Name;
  count: number;
  /** Sums over its mentions, and over the pronouns that lead to them. */
  animacy: number;
  male: number;
  female: number;
  /** How many of its mentions lead back to each other form, as a sum of probabilities. */
  links: Map<Form, number>;
  /** How often it shares a sentence or a conversation with each other form, as one person's names seldom do. */
  meetings: Map<Form, number>;
  /** How often it closely follows each other form, in another sentence. */
  neighbours: Map<Form, number>;
  /** The forms that the text says it is another name for. */
  aliases: Set<Form>;
}

/** So many forms are followed along a chain of pronouns, and so many names back in the text. */
const KEPT = 5;
/** In words. */
const NEAR = 60;

const ALIAS =
  /^[,(] (?:(?:also|better|commonly|otherwise|or) )?(?:known as|called|nicknamed|alias|a\.?k\.?a\.?|genannt|surnommée?|dite?|llamad[oa]|dett[oa]|genaamd|kalt)(?: ["“«„'‘])?$/;

export function newForm(name: Name): Form {
  return {
    name,
    count: 0,
    animacy: 0,
    male: 0,
    female: 0,
    links: new Map(),
    meetings: new Map(),
    neighbours: new Map(),
    aliases: new Set(),
  };
}

export function add<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

/** The forms by their keys. */
export function gatherEvidence(story: Story): Map<string, Form> {
  const forms = new Map<string, Form>();
  const formOf = story.profiles.map(({ name, animacy }) => {
    if (!name) return undefined;
    const form = forms.get(name.key) ?? newForm(name);
    forms.set(name.key, form);
    form.count++;
    form.animacy += animacy;
    return form;
  });
  followLinks(story, formOf);
  countMeetings(story, formOf);
  followCalls(story, formOf, forms);
  return forms;
}

function followLinks({ draft, profiles }: Story, formOf: (Form | undefined)[]): void {
  /** For each mention, the probability that its chain of antecedents first meets each form. */
  const reached: [Form, number][][] = [];
  profiles.forEach(({ person, gender, isPlural }, i) => {
    const sums = new Map<Form, number>();
    for (const { index, probability } of draft.spans[i].antecedents ?? []) {
      if (probability < 0.002) break;
      for (const [form, share] of reached[index] ?? []) add(sums, form, probability * share);
    }
    const form = formOf[i];
    if (form) {
      for (const [other, sum] of sums) if (other !== form) add(form.links, other, sum);
      reached[i] = [[form, 1]];
    } else if (person === "I" || person === "you" || isPlural) {
      // The network is seldom sure who these are, so they pass nothing on.
      reached[i] = [];
    } else {
      reached[i] = [...sums].sort((a, b) => b[1] - a[1]).slice(0, KEPT);
      if (gender) for (const [other, share] of reached[i]) other[gender] += share ** 2;
    }
  });
}

/** One who is called Teddy by those he talks with is Teddy, whatever the tags and labels call him. */
function followCalls({ speeches, cast }: Story, formOf: (Form | undefined)[], forms: Map<string, Form>): void {
  const speakerOf = ({ label, subject = -1 }: Speech) =>
    label === undefined ? formOf[subject] : forms.get(cast.labels.get(label)?.key ?? "");
  for (const speech of speeches) {
    const { previous, next, called } = speech;
    const partners = [speech.isPrompt ? previous : undefined, next?.isPrompt ? next : undefined];
    for (const form of new Set(called.map((i) => formOf[i]))) {
      for (const partner of partners.map((other) => other && speakerOf(other))) {
        if (form && partner && partner !== form && partner !== speakerOf(speech)) add(form.links, partner, 0.5);
      }
    }
  }
}

function countMeetings({ words, profiles, speeches }: Story, formOf: (Form | undefined)[]): void {
  let recent: [Form, Stretch][] = [];
  profiles.forEach(({ run }, i) => {
    const form = formOf[i];
    if (!form || !run) return;
    recent = recent.filter(([, { end }]) => run.start - end < NEAR).slice(-KEPT);
    for (const [other, { end }] of recent) {
      if (other === form || end >= run.start) continue;
      const between = words.forms.slice(end + 1, run.start).join(" ");
      // "John Clayton, Lord Greystoke" is one man, where "Mr. Clayton, Lord Greystoke" starts a list.
      const isPeer = between === "," && form.name.rank === "noble" && !other.name.hasTitle;
      if (isPeer || ALIAS.test(between)) form.aliases.add(other);
      else if (words.nodes[end].sentence !== words.nodes[run.start].sentence) add(form.neighbours, other, 1);
      else if (!/^[,(](?: or)?$/.test(between)) add(form.meetings, other, 1);
    }
    recent.push([form, run]);
  });
  for (const { subject = -1, previous, called } of speeches) {
    const speaker = formOf[subject];
    for (const i of speaker ? [previous?.subject ?? -1, ...called] : []) {
      if (speaker && formOf[i] && formOf[i] !== speaker) add(speaker.meetings, formOf[i], 1);
    }
  }
}
