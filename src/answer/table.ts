/** An answer as rows of a spreadsheet. */

import Papa from "papaparse";
import { ASSUMED_LANGUAGE, rulesOf } from "../lang/languages.js";
import { isAnd } from "../lang/names.js";
import type { Answer, AnswerEntity } from "./answer.js";

import { type OffsetOptions, offsetsIn } from "./offsets.js";

export const COLUMNS = {
  entities: "document entity name type kind aliases pronouns mentions quotations sentence paragraph",
  mentions: "document entity name type kind text probability speaker sentence paragraph start end",
  quotations: "document entity speaker type text sentence paragraph start end",
};

export interface TableOptions extends OffsetOptions {
  rows: keyof typeof COLUMNS;
  types?: string[];
  kinds?: string[];
  groups?: boolean;
  min_mentions: number;
  sort: "text" | "mentions";
}

type Row = Record<string, string | number | null | undefined>;
type Quotation = Answer["quotations"][number];

/** The cells of each row, in the order of `COLUMNS`. */
export function tableOf(answer: Answer, options: TableOptions): Row[string][][] {
  const { entities, quotations, text } = answer;
  const byId = new Map<string | undefined, AnswerEntity>(entities.map((entity) => [entity.id, entity]));
  const labelled = new Set(quotations.filter(({ label }) => label).map(({ speaker }) => speaker));
  const kindOf = ({ id, mentions }: AnswerEntity) =>
    labelled.has(id)
      ? "name"
      : (["name", "description"].find((kind) => mentions.some((one) => one.kind === kind)) ?? "pronoun");
  const isWanted = (entity: AnswerEntity) =>
    entity.mentions.length >= options.min_mentions &&
    (options.groups !== false || !isGroup(entity, answer.language ?? ASSUMED_LANGUAGE)) &&
    (!options.types || options.types.some((type) => type.toLowerCase() === entity.type?.toLowerCase())) &&
    (!options.kinds || options.kinds.includes(kindOf(entity)));
  const speakerOf = (quotation?: Quotation) => quotation?.label ?? byId.get(quotation?.speaker)?.name;

  const rowsOf = {
    entities() {
      const spoken = new Map<string | undefined, number>();
      for (const { speaker } of quotations) spoken.set(speaker, (spoken.get(speaker) ?? 0) + 1);
      return entities.filter(isWanted).map((entity) => ({
        of: entity,
        start: entity.mentions[0].start,
        kind: kindOf(entity),
        aliases: entity.aliases.join("; "),
        pronouns: entity.pronouns.join("; "),
        mentions: entity.mentions.length,
        quotations: spoken.get(entity.id) ?? 0,
      }));
    },
    mentions() {
      const around = innermost(quotations, text.length);
      return entities
        .filter(isWanted)
        .flatMap((entity) =>
          entity.mentions.map(({ start, end, text, kind, probability }) => {
            const speaker = speakerOf(quotations[around[start]]);
            return { of: entity, start, end, text, kind, probability, speaker };
          }),
        )
        .sort((a, b) => a.start - b.start || b.end - a.end);
    },
    quotations() {
      const wanted = new Set<AnswerEntity | undefined>(entities.filter(isWanted));
      const takesAll = !options.types && !options.kinds && options.groups !== false && options.min_mentions <= 1;
      return quotations
        .map((quotation) => {
          const { start, end } = quotation;
          return {
            of: byId.get(quotation.speaker),
            start,
            end,
            text: text.slice(start, end),
            speaker: speakerOf(quotation),
          };
        })
        .filter(({ of }) => takesAll || wanted.has(of));
    },
  };
  const rows: ({ of?: AnswerEntity; start: number; end?: number } & object)[] = rowsOf[options.rows]();
  if (options.sort === "mentions") rows.sort((a, b) => (b.of?.mentions.length ?? 0) - (a.of?.mentions.length ?? 0));
  const columns = COLUMNS[options.rows].split(" ");
  const offsets = offsetsIn(text, options);
  return rows.map(({ of, ...own }) => {
    const [sentence, paragraph] = [answer.sentences, answer.paragraphs].map((parts) => numberAt(parts, own.start));
    const row: Row = {
      document: answer.id,
      entity: of?.id,
      name: of?.name,
      type: of?.type,
      sentence,
      paragraph,
      ...own,
      ...offsets([own.start, own.end ?? own.start]),
    };
    return columns.map((column) => row[column]);
  });
}

function isGroup({ name, pronouns: [usual = ""] }: AnswerEntity, code: string): boolean {
  const language = rulesOf(code);
  const uses = language.pronouns.usesOf(usual) ?? [];
  return uses.length > 0
    ? uses.every(({ plural }) => plural)
    : name
        .split(" ")
        .slice(1, -1)
        .some((word) => isAnd(word, language));
}

/** For each character, the place of the quotation that it stands in, or -1. One within a turn follows the turn. */
function innermost(quotations: Quotation[], length: number): Int32Array {
  const places = new Int32Array(length + 1).fill(-1);
  for (const [place, { start, end }] of quotations.entries()) places.fill(place, start, end);
  return places;
}

/** The number, from 1, of the last part that starts at or before an offset. */
function numberAt(parts: { start: number }[], offset: number): number {
  let [low, high] = [1, parts.length];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (parts[middle - 1].start <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A line for each row. A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
export function formatRows(rows: Row[string][][], delimiter: string): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(/[\s\p{Cc}]+/gu, " ").trim() : cell)),
  );
  const text = Papa.unparse(cells, { delimiter, newline: "\n", escapeFormulae: /^[=+\-@＝＋－＠]/ });
  return text && `${text}\n`;
}
