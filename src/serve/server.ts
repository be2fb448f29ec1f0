import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { UdcorefError } from "../core/errors.js";
import type { Reporter } from "../core/reporter.js";
import { messageOf } from "../pipeline/failures.js";
import type { Resident } from "../resident.js";
import { HOME_PAGE } from "./home.js";
import { checkSize, formatsOf, Refusal, type Reply, readBody } from "./request.js";

export interface Limits {
  /** Of a request's body, in bytes. */
  maxSize: number;
  /** Of the requests that are being received, waiting or being answered. */
  maxQueue: number;
}

/** In milliseconds. A client that sends or reads more slowly would hold its place in the queue. */
const PATIENCE = 30_000;

/** Answers `POST /resolve` with the resident blocks. */
export function createResolvingServer(resident: Resident, limits: Limits, reporter: Reporter): Server {
  let queued = 0;

  async function resolve(request: IncomingMessage, response: ServerResponse, query: URLSearchParams): Promise<Reply> {
    // Any page that the user visits could otherwise keep a server on loopback busy.
    if (request.headers["sec-fetch-site"] === "cross-site") {
      throw new Refusal(403, "Pages of other sites may not call this server. Call it from your own server.");
    }
    const { read, write } = formatsOf(request, query);
    checkSize(Number(request.headers["content-length"] ?? 0), limits.maxSize);
    if (queued >= limits.maxQueue) {
      throw new Refusal(503, `The queue is full, with ${queued} requests. Try again shortly.`, { "retry-after": "1" });
    }
    queued++;
    const gone = new AbortController();
    response.once("close", () => {
      queued--;
      gone.abort();
    });
    if (request.headers.expect) response.writeContinue();
    const body = await readBody(request, limits.maxSize);
    return write(await resident.run(() => read(body), gone.signal));
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<Reply> {
    const [, path, query] = /^([^?]*)(.*)$/s.exec(request.url ?? "/") as string[];
    const methods = path === "/resolve" ? ["POST"] : ["GET", "HEAD"];
    if (!["/", "/health", "/resolve"].includes(path)) {
      throw new Refusal(404, "There is no such route. The routes are POST /resolve, GET /health and GET /.");
    }
    if (!methods.includes(request.method ?? "")) {
      throw new Refusal(405, `${path} takes ${methods[0]}.`, { allow: methods.join(", ") });
    }
    if (path === "/resolve") return resolve(request, response, new URLSearchParams(query));
    if (path === "/") return { type: "text/html", body: HOME_PAGE };
    return json({ status: "ok", queued, memory: process.memoryUsage.rss() });
  }

  function explain(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    // One with a cause wraps a fault of a block, and not of the request.
    if (error instanceof UdcorefError && !error.cause) return new Refusal(422, error.message);
    reporter.warn(`A request failed: ${messageOf(error)}`);
    return new Refusal(500, "The server failed on this request. Its log has the cause.");
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // An open connection would keep a closing server waiting.
    response.once("finish", () => server.listening || server.closeIdleConnections());
    try {
      send(response, 200, await route(request, response));
    } catch (error) {
      if (request.socket.destroyed) return;
      const { status, message, headers } = explain(error);
      request.resume();
      send(response, status, json({ error: message }), headers);
    }
  }

  const options = { requestTimeout: PATIENCE, headersTimeout: PATIENCE, connectionsCheckingInterval: PATIENCE / 10 };
  const server: Server = createServer(options, handle).on("checkContinue", handle);
  // After Node's five seconds, a busy server closes connections on which the next request is already waiting.
  server.keepAliveTimeout = 4 * PATIENCE;
  return server;
}

function json(value: object): Reply {
  return { type: "application/json", body: `${JSON.stringify(value)}\n` };
}

function send(response: ServerResponse, status: number, { type, body }: Reply, headers = {}): void {
  response.setTimeout(PATIENCE);
  response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    "content-length": Buffer.byteLength(body),
    "x-content-type-options": "nosniff",
    ...headers,
  });
  response.end(body);
}
