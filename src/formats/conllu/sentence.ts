import { withAttribute } from "../../core/attributes.js";
import { Entity, type Mention } from "../../core/entity.js";
import type { Sentence } from "../../core/sentence.js";
import { BracketDecoder } from "./decode.js";
import { encodeBrackets } from "./encode.js";
import type { Header } from "./header.js";

/** The `Entity=` of each node, by its index. */
type Values = readonly (string | undefined)[];

/**
 * The lines of a sentence below its comments, with `Entity=` brought up to date; nothing if no brackets can say that.
 * @param sameHeader Whether the lines were written under this header, so that their brackets may stay as they are.
 */
export function formatNodes(
  sentence: Sentence,
  mentions: Mention[],
  header: Header,
  sameHeader: boolean,
): string | undefined {
  const { nodes, multiwordTokens } = sentence;
  const written = nodes.map((node) => node.getMisc("Entity"));
  let values: Values = encodeBrackets(mentions, header, nodes.length);
  if (sameHeader && written.some((value, index) => value && values[index] && value !== values[index])) {
    values = keepSpelling(sentence, mentions, header, written, values);
  }
  // The parts of two mentions of one entity have the same labels, and so can be confused.
  const mayConfuse = values.some((value) => value?.includes("[1/"));
  if (mayConfuse && spans(decode(sentence, values, header) ?? []) !== spans(mentions)) return undefined;

  let text = "";
  let token = 0;
  for (const { index, ord, line } of nodes) {
    if (token < multiwordTokens.length && multiwordTokens[token].first === ord) {
      text += `${multiwordTokens[token++].line}\n`;
    }
    if (values[index] === written[index]) text += `${line}\n`;
    else {
      const misc = line.lastIndexOf("\t") + 1;
      text += `${line.slice(0, misc)}${withAttribute(line.slice(misc), "Entity", values[index])}\n`;
    }
  }
  return text;
}

/** Prefers the value that a line has wherever that only spells the wanted brackets in another way. */
function keepSpelling(
  sentence: Sentence,
  mentions: Mention[],
  header: Header,
  written: Values,
  wanted: Values,
): Values {
  const entities = new Map(mentions.map(({ entity }) => [entity.id, entity]));
  const canonical = (values: Values): Values | undefined => {
    const found = decode(sentence, values, header);
    for (const { entity } of found ?? []) entity.type ??= writtenType(entities.get(entity.id));
    return found && encodeBrackets(found, header, values.length);
  };
  const agree = (values?: Values) => values && written.every((_, index) => values[index] === wanted[index]);

  const meant = canonical(written);
  if (!meant) return wanted;
  if (agree(meant)) return written;
  const mixed = written.map((value, index) => (meant[index] === wanted[index] ? value : wanted[index]));
  // Brackets on different lines depend on each other, so a mixture of spellings has to be read back.
  return agree(mixed) || agree(canonical(mixed)) ? mixed : wanted;
}

/** An entity's type if some bracket already gives it, so that the others need not. */
function writtenType(entity: Entity | undefined): string | undefined {
  if (!entity?.type) return undefined;
  const bracket = `(${entity.id}-${entity.type}`;
  return entity.mentions.some(({ first }) => first.misc.includes(bracket)) ? entity.type : undefined;
}

/** The mentions that a reader would find, unless it would find a fault. */
function decode(sentence: Sentence, values: Values, header: Header): Mention[] | undefined {
  const entities = new Map<string, Entity>();
  let malformed = false;
  const decoder = new BracketDecoder(
    (id) => entities.get(id) ?? (entities.set(id, new Entity(id)).get(id) as Entity),
    () => {
      malformed = true;
    },
  );
  for (const node of sentence.nodes) {
    const value = values[node.index];
    if (value !== undefined) decoder.read(node, value, header);
  }
  decoder.finish();
  return malformed ? undefined : [...entities.values()].flatMap((entity) => entity.mentions);
}

function spans(mentions: Mention[]): string {
  return mentions
    .map(({ nodes, head }) => `${nodes.map(({ index }) => index)}@${head.index}`)
    .sort()
    .join(" ");
}
