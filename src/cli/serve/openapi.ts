/** `GET /openapi.json`, made from the routes' own parameters. */
import type { Option } from "../../core/options/parameter.js";
import { ownVersion } from "../../disk/version.js";
import { ANSWER_SCHEMAS, reference } from "./answer-schemas.js";
import { FORM_TYPE, INPUT_OF_TYPE } from "./bodies.js";
import { chatSchema } from "./chat-schema.js";
import { JSON_TYPE, LINES_TYPE, REPLIES, type ReplyName } from "./replies.js";
import type { Route } from "./routes.js";

const REFUSALS = {
  400: "A parameter is unknown or has a wrong value.",
  403: "A page of another site has called.",
  413: "The body is too large.",
  415: "The body's type or charset is not read.",
  422: "The body cannot be read in its format.",
  500: "A block has failed. The server's log has the cause.",
  503: "The queue is full. See Retry-After.",
};

const TEXT = { schema: { type: "string" } };
const jsonOf = (schema: object) => ({ [JSON_TYPE]: { schema } });

const RECORD = {
  type: "object",
  description: "A text, or the turns of a dialogue. Other fields are handed back in the answer.",
  properties: {
    id: { type: ["string", "integer", "null"] },
    text: { type: ["string", "array", "null"] },
    turns: chatSchema.properties.turns,
  },
};

const TEXT_BODIES = {
  ...Object.fromEntries(Array.from(INPUT_OF_TYPE.keys(), (type) => [type, type.startsWith("text/") ? TEXT : {}])),
  ...jsonOf({ anyOf: [RECORD, { type: "array", items: RECORD }] }),
  [FORM_TYPE]: {
    schema: { type: "object", properties: { file: { type: "string", contentMediaType: "application/octet-stream" } } },
  },
};

export function openApiOf(routes: Record<string, Route>): object {
  const health = { description: "The server is up.", content: jsonOf(reference("Health")) };
  return {
    openapi: "3.1.0",
    info: { title: "udcoref", description: "Coreference resolution.", version: ownVersion() },
    paths: {
      ...Object.fromEntries(Object.entries(routes).map(([path, route]) => [path, { post: operation(path, route) }])),
      "/health": { get: { operationId: "health", summary: "Tells the server's load.", responses: { 200: health } } },
    },
    components: { schemas: { ...ANSWER_SCHEMAS, Chat: chatSchema } },
  };
}

function operation(path: string, { summary, parameters, replies }: Route): object {
  const refusals = Object.entries(REFUSALS).map(([status, description]) => [
    status,
    { description, content: jsonOf(reference("Refusal")) },
  ]);
  return {
    operationId: path.slice(1),
    summary,
    parameters: Object.entries(parameters).map(([name, option]) => parameter(name, option)),
    requestBody: { required: true, content: replies === "chat" ? jsonOf(reference("Chat")) : TEXT_BODIES },
    responses: {
      200: {
        description: replies === "chat" ? "The last turn." : "The answer. In JSON, several documents have a line each.",
        headers: { "Udcoref-Warning": { description: "Reasons to doubt the answer.", ...TEXT } },
        content: replies === "chat" ? jsonOf(reference("ResolvedTurn")) : contentOf(replies),
      },
      ...Object.fromEntries(refusals),
    },
  };
}

function parameter(name: string, { description, group: _, required: __, ...schema }: Option): object {
  if (schema.items?.type !== "array") return { name, in: "query", description, schema };
  return {
    name,
    in: "query",
    description: `${description} Repeat the parameter for each list, and separate a list's items by commas.`,
    schema: { type: "array", items: { type: "string" } },
  };
}

function contentOf(replies: ReplyName[]): object {
  const forms = replies.map((name) => REPLIES[name]);
  const schemas = forms.flatMap(({ schema }) => (schema ? reference(schema) : []));
  return {
    ...Object.fromEntries(forms.map(({ type }) => [type, TEXT])),
    ...jsonOf(schemas.length === 1 ? schemas[0] : { anyOf: schemas }),
    [LINES_TYPE]: TEXT,
  };
}
