import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import type { CallQueue } from "../../library/call-queue.js";
import { messageOf } from "../../pipeline/files/failures.js";
import { SERVED } from "../../views/html/assets.js";
import { homePage } from "../../views/html/home.js";
import { type News, viewOf } from "../../views/html/view.js";
import { openApiOf } from "./openapi.js";
import { acceptSource } from "./page-request.js";
import { json, type Reply } from "./replies.js";
import { checkSize, contentOf, Refusal, readBody, refuseUnreadable } from "./request.js";
import type { Route } from "./routes.js";

export interface Limits {
  /** Of a request's body, in bytes. */
  maxSize?: number;
  /** Of the requests that are being received, waiting or being answered. */
  maxQueue: number;
}

/** In milliseconds. A client that sends or reads more slowly would hold its place in the queue. */
const PATIENCE = 30_000;
/** In bytes. A PDF or a DOCX has far more of them than its text. */
const [LARGEST_TEXT, LARGEST_UPLOAD] = [2_000_000, 25_000_000];
const NO_SNIFFING = { "x-content-type-options": "nosniff" };
const HOME_PAGE = homePage(SERVED, "The text goes to this server, which keeps none of it.");

export function createResolvingServer(
  queue: CallQueue,
  routes: Record<string, Route>,
  limits: Limits,
  reporter: Reporter,
): Server {
  let queued = 0;
  const pages: Record<string, () => Reply> = {
    "/": () => ({ type: "text/html", body: HOME_PAGE }),
    "/health": () => json({ status: "ok", queued, memory: process.memoryUsage.rss() }),
    "/openapi.json": () => json(openApiOf(routes)),
  };

  /** Gives the request a place in the queue, and reads its body. The signal tells when the client has gone. */
  async function admit(
    request: IncomingMessage,
    response: ServerResponse,
    isUpload = false,
  ): Promise<[Buffer, AbortSignal]> {
    const { maxSize = isUpload ? LARGEST_UPLOAD : LARGEST_TEXT } = limits;
    // Any page that the user visits could otherwise keep a server on loopback busy.
    if (request.headers["sec-fetch-site"] === "cross-site") {
      throw new Refusal(403, "Pages of other sites may not call this server. Call it from your own server.");
    }
    checkSize(Number(request.headers["content-length"] ?? 0), maxSize);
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
    return [await readBody(request, maxSize), gone.signal];
  }

  /** For the page at `/`: a line of JSON for each step of progress, and a last one with the view or the refusal. */
  async function view(request: IncomingMessage, response: ServerResponse, query: URLSearchParams): Promise<void> {
    const { isUpload, sourceIn } = acceptSource(query, contentOf(request));
    const [body, signal] = await admit(request, response, isUpload);
    const source = await sourceIn(body);
    response.writeHead(200, { "content-type": "application/x-ndjson; charset=utf-8", ...NO_SNIFFING });
    const tell = (news: News) => void response.write(json(news).body);
    try {
      const onProgress = (progress: number) => tell({ progress });
      tell({
        view: await viewOf(source, (read, settings) =>
          queue.run((warn) => read(warn).catch(refuseUnreadable), { ...settings, signal, onProgress }),
        ),
      });
    } catch (error) {
      if (!signal.aborted) tell({ error: explain(error).message });
    }
    response.setTimeout(PATIENCE).end();
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, path, search] = /^([^?]*)(.*)$/s.exec(request.url ?? "/") as string[];
    const isPage = Object.hasOwn(pages, path);
    if (!isPage && path !== "/view" && !Object.hasOwn(routes, path)) {
      const known = `POST ${Object.keys(routes).join(", ")}, and GET ${Object.keys(pages).join(", ")}`;
      throw new Refusal(404, `There is no such route. The routes are ${known}.`);
    }
    const methods = isPage ? ["GET", "HEAD"] : ["POST"];
    if (!methods.includes(request.method ?? "")) {
      throw new Refusal(405, `${path} takes ${methods[0]}.`, { allow: methods.join(", ") });
    }
    if (isPage) return send(response, 200, pages[path]());
    const query = new URLSearchParams(search);
    if (path === "/view") return view(request, response, query);
    const { isUpload, perform } = routes[path].accept(query, contentOf(request));
    const reply = await perform(...(await admit(request, response, isUpload)));
    send(response, 200, reply, warningHeader(reply.warnings ?? []));
  }

  function explain(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof UsageError) return new Refusal(400, error.message);
    // One with a cause wraps a fault of a block, and not of the request.
    if (error instanceof UdcorefError && !error.cause) return new Refusal(422, error.message);
    reporter.warn(`A request failed: ${messageOf(error)}`);
    return new Refusal(500, "The server failed on this request. Its log has the cause.");
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // An open connection would keep a closing server waiting.
    response.once("finish", () => server.listening || server.closeIdleConnections());
    try {
      await route(request, response);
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

/** A header holds only ASCII, and clients take only so much of it. */
function warningHeader(warnings: string[]): Record<string, string> {
  const text = [...new Set(warnings)].join(" ").normalize("NFKD");
  return text ? { "udcoref-warning": text.replace(/[^ -~]/g, "").slice(0, 2000) } : {};
}

function send(response: ServerResponse, status: number, { type, body }: Reply, headers = {}): void {
  response.setTimeout(PATIENCE);
  response.writeHead(status, {
    "content-type": `${type}; charset=utf-8`,
    "content-length": Buffer.byteLength(body),
    ...NO_SNIFFING,
    ...headers,
  });
  response.end(body);
}
