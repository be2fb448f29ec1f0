import { format, inspect } from "node:util";
import type { Document } from "../core/document.js";
import type { Entity, Mention } from "../core/entity.js";
import { UdcorefError, UsageError } from "../core/errors.js";
import type { Node } from "../core/node.js";
import type { MultiwordToken, Sentence } from "../core/sentence.js";
import { keepingLinks } from "./edit/links.js";

/** In the order in which they run. */
const HOOKS = [
  "start",
  "before_doc",
  "doc",
  "before_bundle",
  "bundle",
  "tree",
  "node",
  "mwt",
  "after_bundle",
  "coref_entity",
  "coref_mention",
  "after_doc",
  "end",
] as const;

type Hook = (typeof HOOKS)[number];

interface Scope {
  document?: Document;
  sentence?: Sentence;
  node?: Node;
  mwt?: MultiwordToken;
  entity?: Entity;
  mention?: Mention;
}

const VARIABLES = `{ self, count, print, pp }, $, {
  document, document: doc, sentence, sentence: tree, sentence: root, sentence: bundle, node, mwt, entity, mention,
}`;

/** The user's pieces of JavaScript, each to run on every object of its kind. */
export class Script {
  readonly #code = new Map<Hook, (...variables: unknown[]) => void>();
  readonly #tools: object;

  constructor(
    private readonly options: Partial<Record<Hook, string>> & { empty_nodes: boolean; expand_code: boolean },
    print: (text: string) => void,
  ) {
    const counts: Record<string | symbol, unknown> = Object.create(null);
    const count = new Proxy(counts, { get: (_, key) => counts[key] ?? (typeof key === "string" ? 0 : undefined) });
    this.#tools = {
      self: { count },
      count,
      print: (...values: unknown[]) => print(`${values.map((value) => format("%s", value)).join(" ")}\n`),
      pp: (value: unknown) => print(`${inspect(value === count ? { ...counts } : value, { sorted: true })}\n`),
    };
    for (const hook of HOOKS) {
      const text = options.expand_code
        ? options[hook]?.replace(/(?<![\w$.])count_([^\s;]+)/g, "count[$1]")
        : options[hook];
      try {
        // The inner block lets the code declare variables of the same names.
        if (text) this.#code.set(hook, new Function(VARIABLES, `{${text}\n}`) as () => void);
      } catch (error) {
        throw new UsageError(`Eval: ${hook}= is not JavaScript (${error}). Correct it; Python does not run here.`);
      }
    }
  }

  process(document: Document): void {
    keepingLinks(document, () => {
      this.run("before_doc", document, { document });
      this.run("doc", document, { document });
      for (const sentence of [...document.sentences]) this.#processSentence(document, sentence);
      for (const entity of document.entities.filter(({ mentions }) => mentions.length > 0)) {
        this.run("coref_entity", entity, { document, entity });
        for (const mention of [...entity.mentions]) {
          this.run("coref_mention", mention, { document, sentence: mention.sentence, entity, mention });
        }
      }
      this.run("after_doc", document, { document });
    });
    // The code may have filtered or reordered them.
    for (const [index, sentence] of document.sentences.entries()) sentence.index = index;
    for (const entity of document.entities) {
      entity.mentions = entity.mentions.filter(
        ({ head }) => !head || document.sentences[head.sentence.index] === head.sentence,
      );
    }
  }

  #processSentence(document: Document, sentence: Sentence): void {
    for (const hook of ["before_bundle", "bundle", "tree"] as const) this.run(hook, sentence, { document, sentence });
    for (const node of [...(this.options.empty_nodes ? sentence.nodes : sentence.words)]) {
      this.run("node", node, { document, sentence, node });
    }
    for (const mwt of sentence.multiwordTokens) this.run("mwt", mwt, { document, sentence, mwt });
    this.run("after_bundle", sentence, { document, sentence });
  }

  run(hook: Hook, subject?: object, scope: Scope = {}): void {
    try {
      this.#code.get(hook)?.call(subject, this.#tools, subject, scope);
    } catch (error) {
      const { document, sentence, node = scope.mention?.first } = scope;
      const at = document && (sentence ? document.locate(node ?? sentence.nodes[0]) : document.source);
      throw new UdcorefError(`Eval's ${hook}= failed with ${error}. Correct the code.`, at, { cause: error });
    }
  }
}
