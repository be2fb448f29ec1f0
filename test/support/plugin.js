// Blocks that misbehave on request, for the tests of jobs. They are plain definitions, as a plug-in's may be.
import { appendFileSync, existsSync, writeFileSync } from "node:fs";

const text = (description) => ({ type: "string", description });

export const Mark = {
  name: "Mark",
  description: "Marks each word, and makes the first one a new entity.",
  scope: "document",
  parameters: {
    label: { ...text("The mark."), default: "yes" },
    log: text("A file that gets a line with the process and the id for each document."),
    ms: { type: "integer", minimum: 0, default: 0, description: "How long each document blocks the event loop." },
  },
  fingerprint: () => process.env.MARK_MODEL ?? "first",
  start(options, context) {
    context.info("Mark has started.");
    return options;
  },
  process(document, { label, log, ms }) {
    if (log) appendFileSync(log, `${process.pid} ${document.id}\n`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    for (const { words } of document.sentences) for (const word of words) word.setMisc("Mark", label);
    document.addEntity().addMention([document.sentences[0].words[0]]);
  },
};

export const Fail = {
  name: "Fail",
  description: "Fails on one document.",
  scope: "document",
  parameters: {
    id: { ...text("The document, or `start`."), required: true },
    by: { ...text("How."), enum: ["error", "death"], default: "error" },
    once: text("A file that it makes on failing. While that exists, it does not fail."),
  },
  start(options) {
    if (options.id === "start") throw new Error("no model");
    return options;
  },
  process(document, { id, by, once }) {
    if (document.id !== id || (once && existsSync(once))) return;
    if (once) writeFileSync(once, "");
    if (by === "death") process.kill(process.pid, "SIGKILL");
    throw new Error("out of luck");
  },
};

export const Hold = {
  name: "Hold",
  description: "Passes documents on three at a time.",
  scope: "document",
  parameters: {},
  start: () => [],
  process: (document, held) => (held.push(document) < 3 ? [] : held.splice(0)),
  flush: (held) => held.splice(0),
};

export const Show = {
  name: "Show",
  description: "Reports its options.",
  scope: "corpus",
  parameters: {
    word: text("Any text."),
    count: { type: "integer", minimum: 1, maximum: 9, default: 1, description: "A number." },
    flag: { type: "boolean", description: "A switch." },
    list: { type: "array", items: { type: "number" }, description: "Numbers." },
  },
  end: (options, context) => context.report(JSON.stringify(options)),
};
