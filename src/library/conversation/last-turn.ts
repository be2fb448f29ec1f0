/** Cuts the last turn out of what was found in several. */
import type { Answer, AnswerEntity } from "../../answer/answer.js";
import { type OffsetOptions, type Offsets, offsetsIn } from "../../answer/offsets.js";
import type { Rewritten } from "../../answer/rewriting/rewrite.js";

export type Found = Rewritten & { answer: Answer };

/** The turn that starts at `from`, by its own offsets, and with the lasting `ids`. */
export function lastTurnOf(
  { text, edits, answer, warning }: Found,
  from: number,
  ids: Map<string, string>,
  options: OffsetOptions,
): Rewritten & { entities: AnswerEntity[] } {
  // Everything after an edit, up to the next, is the same in both texts.
  const before = edits.findLast((edit) => edit.from.start < from);
  const to = before ? from + before.to.end - before.from.end : from;
  const [inSource, inText] = [counter(answer.text, from, options), counter(text, to, options)];
  const lasting = (id: string) => ids.get(id) as string;
  const entities = answer.entities.flatMap((entity) => {
    const mentions = entity.mentions
      .filter(({ start }) => start >= from)
      .map(({ parts, ...mention }) => ({
        ...inSource(mention),
        head: inSource(mention.head),
        ...(parts && { parts: parts.map(inSource) }),
      }));
    return mentions.length > 0 ? { ...entity, id: lasting(entity.id), mentions } : [];
  });
  return {
    text: text.slice(to),
    edits: edits
      .filter((edit) => edit.from.start >= from)
      .map((edit) => ({ ...edit, from: inSource(edit.from), to: inText(edit.to), entity: lasting(edit.entity) })),
    entities: entities.sort((a, b) => a.mentions[0].start - b.mentions[0].start),
    ...(warning && { warning }),
  };
}

export function moved<Range extends Offsets>(range: Range, by: number): Range {
  return { ...range, start: range.start + by, end: range.end + by };
}

/** From code units in a text, to the unit that the options ask for in what follows `origin`. */
function counter(text: string, origin: number, options: OffsetOptions) {
  const count = offsetsIn(text.slice(origin), options);
  return <Range extends Offsets>(range: Range): Range => ({
    ...range,
    ...count([range.start - origin, range.end - origin]),
  });
}
