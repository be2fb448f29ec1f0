import { UsageError } from "../src/core/errors.js";
import { Script } from "../src/corpus/eval-hooks.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Eval = defineBlock({
  name: "Eval",
  description:
    "Runs your JavaScript on each node, sentence, mention, entity or document.\n\nThe code sees that object as `this` and `$`, and by name with those around it: `doc`, `sentence` (or `tree`), `node`, `mwt`, `entity`, `mention`. `self` keeps values between calls, `count` is a table whose values start at 0, and `print` and `pp` write a line.\n\n" +
    "A document has `sentences`, `entities`, `mentions` and `addEntity()`. A sentence has `id`, `words`, `nodes` (with the empty ones) and `getComment(name)`. A node has its columns as strings (`_` for no value), `parent` (undefined for the root; set `head` to change it), `dependencies`, `isEmpty`, `getMisc(name)` and `setMisc(name, value)`. An entity has `id`, `type`, `mentions` and `addMention(nodes, head)`. A mention has `nodes`, `head` and `fields`. Change coreference through these: the writer makes `Entity=` from them, whatever MISC says.",
  scope: "corpus",
  parameters: {
    start: { type: "string", description: "Code to run first." },
    before_doc: { type: "string", description: "Code for each document, before all other code." },
    doc: { type: "string", description: "Code for each document." },
    before_bundle: { type: "string", description: "Code for each sentence, before its other code." },
    bundle: { type: "string", description: "Code for each sentence, before `tree`." },
    tree: { type: "string", description: "Code for each sentence." },
    node: { type: "string", description: "Code for each word." },
    mwt: { type: "string", description: "Code for each multiword token." },
    after_bundle: { type: "string", description: "Code for each sentence, after its other code." },
    coref_entity: { type: "string", description: "Code for each entity." },
    coref_mention: { type: "string", description: "Code for each mention, entity by entity." },
    after_doc: { type: "string", description: "Code for each document, after all other code." },
    end: { type: "string", description: "Code to run last." },
    empty_nodes: { type: "boolean", default: false, description: "Run `node` on empty nodes too." },
    expand_code: {
      type: "boolean",
      default: true,
      description: "Read `count_X` as `count[X]`, where X reaches to the next space.",
    },
    parallel: {
      type: "boolean",
      default: false,
      description:
        "Declare that the code treats each document on its own, so that --jobs and --queue may run it in parallel. `start` then runs in each process.",
    },
  },
  isIndependent: ({ parallel }) => parallel,
  start(options, context) {
    if (options.parallel && options.end) {
      throw new UsageError(
        "Eval: with parallel=1 no process sees all documents, so end= cannot run. Leave one of them out.",
      );
    }
    const script = new Script(options, (text) => context.report(text));
    script.run("start");
    return script;
  },
  process: (document, script) => script.process(document),
  end: (script) => script.run("end"),
});
