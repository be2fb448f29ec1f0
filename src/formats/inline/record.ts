import { quote } from "../faults.js";
import type { Parsed } from "./brackets.js";
import type { Cluster } from "./document.js";
import { EMPTY } from "./tokens.js";

export const SHAPE = '{"tokens": ["She", "left"], "clusters_token_offsets": [[[0, 0]]]}';

/** How far from its offsets a mention's text is looked for, in tokens. */
const REACH = 40;
/** So many further mentions say whether all offsets have slipped. */
const WITNESSES = 3;

interface Claim {
  cluster: Cluster;
  first: number;
  last: number;
  text?: string;
}

/** Reads one document of the JSON variant. */
export function parseRecord(record: Record<string, unknown>): Parsed {
  const { doc_id: id, tokens: given, clusters_token_offsets: offsets, clusters_text_mentions: texts } = record;
  const parsed: Parsed = { tokens: [], clusters: [], faults: [] };
  const { faults } = parsed;
  if (typeof id === "string" || typeof id === "number") parsed.id = `${id}`.replace(/\s+/g, " ").trim() || undefined;
  if (!Array.isArray(given))
    return { ...parsed, faults: [`"tokens" is not a list. Write each document like ${SHAPE}.`] };
  parsed.tokens = given.map((token, at) => {
    if (typeof token === "string" && /^[^\t\r\n]+$/.test(token)) return token;
    faults.push(`token ${at} is ${quote(token)}. A token must be a string, not empty, with no tab or line break.`);
    return typeof token === "number" ? `${token}` : "_";
  });
  const other = Object.keys(record).find((key) => /cluster/i.test(key) && record[key]);
  if (!Array.isArray(offsets) && (offsets || other)) {
    faults.push(`"clusters_token_offsets" is not a list, though there is "${other}". Write it like ${SHAPE}.`);
  }
  const claims = (Array.isArray(offsets) ? offsets : []).flatMap((pairs, index) => {
    const cluster: Cluster = { ranges: [] };
    parsed.clusters.push(cluster);
    const spelled = Array.isArray(texts) && texts[index]?.length === pairs?.length ? texts[index] : undefined;
    return (Array.isArray(pairs) ? pairs : [pairs]).flatMap((written, at): Claim[] => {
      const pair =
        Array.isArray(written) &&
        written.map((offset) => (typeof offset === "string" && /^\d+$/.test(offset) ? Number(offset) : offset));
      if (pair && pair.length === 2 && pair.every(Number.isInteger) && pair[0] <= pair[1]) {
        return [
          { cluster, first: pair[0], last: pair[1], text: typeof spelled?.[at] === "string" ? spelled[at] : undefined },
        ];
      }
      faults.push(`the mention ${quote(written)} is not a pair of offsets. Give its first and its last token.`);
      return [];
    });
  });
  place(
    claims.sort((a, b) => a.first - b.first),
    parsed,
  );
  return parsed;
}

/**
 * Gives each mention its tokens. Models count badly, and a token that is dropped or added shifts all later offsets,
 * so where offsets and text disagree, the text is looked for nearby.
 */
function place(claims: Claim[], { tokens, faults }: Parsed): void {
  const spelled = tokens.map(squeeze);
  const hasEmptyNodes = tokens.some((token) => token.startsWith(EMPTY));
  const wanted = claims.map(({ text }) => squeeze((hasEmptyNodes ? text : text?.replace(/(^| )##[^ ]*/g, "")) ?? ""));

  /** The last token of a claim's text, if that starts so many tokens after its offset. */
  function endOf(index: number, shift: number): number | undefined {
    let [at, length] = [claims[index]?.first + shift, 0];
    while (length < wanted[index]?.length && wanted[index].startsWith(spelled[at] ?? " ", length))
      length += spelled[at++].length;
    return length > 0 && length === wanted[index].length ? at - 1 : undefined;
  }

  const support = (index: number, shift: number) =>
    Array.from({ length: WITNESSES }, (_, at) => endOf(index + at + 1, shift)).filter((end) => end !== undefined)
      .length;
  const steps = Array.from({ length: 2 * REACH }, (_, at) => (at % 2 ? 1 : -1) * ((at >> 1) + 1));
  let slip = 0;
  for (const [index, { cluster, first, last, text }] of claims.entries()) {
    const isTrue = text === undefined || text === "_" || squeeze(text) === spelled.slice(first, last + 1).join("");
    let range = { first: first + slip, last: endOf(index, slip) ?? last + slip };
    if (isTrue && slip === 0) range = { first, last };
    else if (endOf(index, slip) === undefined) {
      const held = support(index, slip);
      const found = [0, ...steps.map((step) => slip + step)].filter((shift) => endOf(index, shift) !== undefined);
      const slipped = found.find((shift) => support(index, shift) > held);
      const shift = slipped ?? found.find((shift) => held === 0 || Math.abs(shift - slip) <= 2);
      slip = slipped ?? slip;
      if (shift !== undefined) range = { first: first + shift, last: endOf(index, shift) as number };
    }
    const isInside = range.first >= 0 && range.last < tokens.length;
    if (!isTrue) faults.push(`the tokens [${first}, ${last}] are not the mention ${quote(text)}. Mend one of the two.`);
    else if (!isInside)
      faults.push(`the mention [${first}, ${last}] is outside the tokens. Count from 0 to ${tokens.length - 1}.`);
    const isLostZero = text?.startsWith(EMPTY) && wanted[index] === "";
    if (isInside && !isLostZero) cluster.ranges.push(range);
  }
}

/** Without spaces, which tokens have as `_`, and without the difference of case. */
function squeeze(text: string): string {
  return text.replace(/[\s_]/g, "").toLowerCase();
}
