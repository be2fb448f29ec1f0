/** The routes that take a text. Their parameters give both the check of a request and the OpenAPI document. */
import { valuesFor } from "../../core/options/check.js";
import type { Option } from "../../core/options/parameter.js";
import { answer, callMethod } from "../../library/answering.js";
import type { CallQueue } from "../../library/call-queue.js";
import { Conversation, checkFormat, type RewriteTurns } from "../../library/conversation/conversation.js";
import { callParameters } from "../../library/options.js";
import { OUTPUTS, type OutputName } from "../../library/outputs.js";
import { bodyParameters, isUpload, readerOf } from "./bodies.js";
import { findFault } from "./chat-schema.validator.js";
import type { Plan } from "./plan.js";
import { json, REPLIES, type Reply, type ReplyName, replyWith } from "./replies.js";
import { type Content, checkQuery, decode, Refusal } from "./request.js";

type Declared = Record<string, Option>;

/** What to do for a request whose query and type are in order. */
interface Task {
  isUpload: boolean;
  perform(body: Buffer, signal: AbortSignal): Promise<Reply>;
}

export interface Route {
  summary: string;
  parameters: Declared;
  /** The forms of its answer. A chat has one of its own, and its own body. */
  replies: ReplyName[] | "chat";
  accept(query: URLSearchParams, content: Content): Task;
}

export function routesOf(queue: CallQueue, plan: Plan): Record<string, Route> {
  /** With the defaults of this server. A function cannot be sent. */
  function parametersOf(method?: OutputName): Declared {
    const own: Declared = method ? OUTPUTS[method].options : {};
    const withDefaults = (declared: Declared, values: Record<string, unknown> = {}) =>
      Object.entries(declared)
        .filter(([, { type }]) => type !== "function")
        .map(([name, option]) => [name, { ...option, default: values[name] ?? option.default }]);
    const changeable = Object.entries(callParameters).filter(([name]) => name in plan.settings);
    return Object.fromEntries([
      ...withDefaults(Object.fromEntries(changeable), plan.settings),
      ...withDefaults(own, method && plan.writing[method]),
    ]);
  }

  function textTask(name: string, reply: ReplyName, query: URLSearchParams, content: Content, more = {}): Task {
    const form = REPLIES[reply];
    const declared = parametersOf(form.method);
    const given = checkQuery<object>(query, { ...bodyParameters, ...more, ...declared }, name);
    const reading = valuesFor(bodyParameters, given);
    const read = readerOf(content, plan.reading, reading);
    const options = { ...(form.method && plan.writing[form.method]), ...valuesFor(declared, given) };
    const own = form.method ? OUTPUTS[form.method].options : {};
    return {
      isUpload: isUpload(content, reading),
      perform: (body, signal) =>
        answer(queue, read(body), own, { ...options, signal }, (findings, values) => replyWith(form, findings, values)),
    };
  }

  const textRoute = (path: string, reply: ReplyName, summary: string): Route => ({
    summary,
    parameters: { ...bodyParameters, ...parametersOf(REPLIES[reply].method) },
    replies: [reply],
    accept: (query, content) => textTask(path, reply, query, content),
  });

  const replies = Object.keys(REPLIES) as ReplyName[];
  const output = {
    type: "string",
    enum: replies,
    default: plan.output,
    description:
      "The form of the answer. resolved is the rewritten text alone. With resolved and rewritten the route takes the parameters of /rewrite, and with chunks those of /chunk.",
  } as const;

  return {
    "/resolve": {
      summary: "Finds the entities of a text.",
      parameters: { ...bodyParameters, output, ...parametersOf(REPLIES[plan.output].method) },
      replies: [...new Set([plan.output, ...replies])],
      accept(query, content) {
        const asked = new URLSearchParams([...query].filter(([name]) => name === "output"));
        const { output: reply = plan.output } = checkQuery<{ output?: ReplyName }>(asked, { output }, "/resolve");
        return textTask(`/resolve?output=${reply}`, reply, query, content, { output });
      },
    },
    "/rewrite": textRoute("/rewrite", "rewritten", "Replaces pronouns by names, and lists the edits."),
    "/chunk": textRoute("/chunk", "chunks", "Cuts a text into pieces that can be read alone."),
    "/conversation": {
      summary: "Rewrites the last turn of a chat. The server keeps nothing between requests.",
      parameters: parametersOf("rewrite"),
      replies: "chat",
      accept(query, { encoding }) {
        const options = { ...plan.writing.rewrite, ...checkQuery<object>(query, this.parameters, "/conversation") };
        return {
          isUpload: false,
          perform: async (body, signal) => chat(queue, await decode(body, encoding), options, signal),
        };
      },
    },
  };
}

async function chat(queue: CallQueue, body: string, options: object, signal: AbortSignal): Promise<Reply> {
  const { turns, saved } = parseChat(body);
  const rewrite = ((...call) => callMethod(queue, "rewrite", ...call)) as RewriteTurns;
  const conversation = new Conversation(rewrite, { ...options, saved: saved ?? undefined });
  const turn = await conversation.add(turns, { signal });
  return { ...json({ ...turn, saved: conversation }), warnings: turn.warning ? [turn.warning] : [] };
}

function parseChat(body: string) {
  const refusal = (cause: string) =>
    new Refusal(422, `${cause}. Send {"turns": [{"speaker": "Ann", "text": "Is he there?"}]}.`);
  let chat: unknown;
  try {
    chat = JSON.parse(body);
  } catch (error) {
    throw refusal(`The body is not JSON (${(error as Error).message})`);
  }
  checkFormat((chat as { saved?: unknown })?.saved);
  const fault = findFault(chat);
  if (!fault) return chat as { turns: { text: string }[]; saved?: ReturnType<Conversation["toJSON"]> | null };
  const stray = fault.params.additionalProperty;
  throw refusal(`The body${fault.instancePath} ${stray === undefined ? fault.message : `has no field "${stray}"`}`);
}
