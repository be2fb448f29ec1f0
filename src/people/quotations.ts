/** A document's quotations, with who says each to whom. */
import type { Document, QuotationRecord, WordPlace } from "../core/document.js";
import type { Entity } from "../core/entity.js";
import type { Node } from "../core/node.js";
import { itemsOf } from "../model/common/items.js";
import type { Draft } from "../model/common/prediction.js";
import { type Resolved, spansOf } from "../model/common/spans.js";
import { Cast } from "./cast.js";
import { Group, settledOn } from "./groups.js";
import { Judge } from "./scorer.js";
import { findVoices, type Known, type Voices } from "./speakers.js";
import { Story } from "./story.js";
import { WEIGHTS } from "./weights.js";

/** Words that somebody says: a quotation with its marks, or a turn without its label. It may span sentences. */
export interface Quotation extends Pick<QuotationRecord, "label" | "probability"> {
  kind: "quotation" | "turn";
  first: Node;
  last: Node;
  speaker?: Entity;
  addressee?: Entity;
}

/** In order. Those of a prediction are on record; any others follow from the document's coreference. */
export function quotationsOf(document: Document): Quotation[] {
  const records = document.quotations ?? fromCoreference(document);
  if (records.length === 0) return [];
  const nodeAt = ([sentence, word]: WordPlace) => document.sentences[sentence].words[word];
  const bySentence = document.mentionsBySentence();
  const entityAt = (anchor?: [WordPlace, WordPlace]) => {
    if (!anchor) return undefined;
    const isAt = (node: Node, side: number) => placeOf(node).every((number, at) => number === anchor[side][at]);
    return bySentence[anchor[0][0]].findLast(({ first, last, isZero }) => !isZero && isAt(first, 0) && isAt(last, 1))
      ?.entity;
  };
  return records.map(({ first, last, speaker, addressee, ...rest }) => ({
    kind: rest.label === undefined ? "quotation" : "turn",
    first: nodeAt(first),
    last: nodeAt(last),
    speaker: entityAt(speaker),
    addressee: entityAt(addressee),
    ...rest,
  }));
}

const placeOf = ({ sentence, ord }: Node): WordPlace => [sentence.index, Math.max(ord - 1, 0)];

/** Letters, thoughts and quotes within quotes have a voice of their own but are not listed. */
export function recordQuotations(story: Story, voices: Voices["voices"], spans: Resolved[]): QuotationRecord[] {
  const place = (at: number) => placeOf(story.words.nodes[at]);
  const anchors = new Map<unknown, [WordPlace, WordPlace]>();
  for (const { entity, start, end, zero } of spans)
    if (!zero && !anchors.has(entity)) anchors.set(entity, [place(start), place(end)]);
  return story.speeches
    .filter(({ kind, parent }) => (kind === "quotation" || kind === "turn") && parent?.kind !== "quotation")
    .flatMap((speech) => speech.parts.map((part) => ({ ...part, speech })))
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, speech }) => {
      const voice = voices.get(speech);
      const [speaker, addressee] = [anchors.get(voice?.speaker), anchors.get(voice?.addressee)];
      const probability = speaker && voice?.reliability;
      return { first: place(start), last: place(end), label: speech.label, speaker, addressee, probability };
    });
}

/** The same decoding as in a prediction, bound by what the annotation says of each tag, label, "I" and "you". */
function fromCoreference(document: Document): QuotationRecord[] {
  const text = { document, items: itemsOf(document, false), bounds: [0] };
  for (const { words } of document.sentences) text.bounds.push((text.bounds.at(-1) as number) + words.length);
  const groups = new Map(document.entities.map((entity) => [entity, new Group()]));
  const spans = spansOf(text, document.mentions).map((span) => {
    const { entity } = span.source as { entity: Entity };
    const isPerson = /^(?:|per.*|animal|org.*)$/i.test(entity.type ?? "");
    return { ...span, entity: groups.get(entity) as Group, types: Float32Array.of(0, Number(isPerson)) };
  });
  const settings = { isStyleNamed: true, linking: "entity", calibrate: Number, threshold: 0 } as const;
  const story = new Story({ text, spans, types: ["", "person"], ...settings } satisfies Draft, new Cast());
  const placements = story.profiles.map((profile, i) => {
    const group = profile.span.entity as Group;
    group.add(i, profile);
    group.hasName ||= profile.name !== undefined;
    return settledOn(group);
  });

  const groupOf = (i = -1): Group | undefined => placements[i]?.group;
  const labels = new Map<string | undefined, Group>();
  const named = new Map(story.speeches.map(({ name, label }) => [`${name?.start} ${name?.end}`, label]));
  story.profiles.forEach(({ start, end, person }, i) => {
    const label = named.get(`${start} ${end}`) ?? (person === "I" ? story.speechOf(i)?.label : undefined);
    if (label !== undefined && (person !== "I" || !labels.has(label))) labels.set(label, placements[i].group);
  });
  const known: Known = ({ label, subject, listener }, [self], [other]) => [
    label === undefined ? groupOf(subject ?? self) : (labels.get(label) ?? new Group()),
    groupOf(other ?? listener),
  ];
  const { voices } = findVoices(story, placements, known, new Judge(WEIGHTS));
  return recordQuotations(story, voices, spans).map(({ probability: _, ...record }) => record);
}
