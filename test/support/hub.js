import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { setEnvironment } from "./environment.js";
import { scratchFolder } from "./shell.js";

// What outlives a failed test must not reach the real hub.
process.env.HF_HUB_OFFLINE = "1";

export const COMMIT = "c".repeat(40);

async function listen(t, handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.teardown(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Points the environment at empty caches and at a hub on loopback that holds `files`, by `owner/name/path`.
 * As on the real hub, all but JSON files come from another host. `hub.send(response, bytes)` may be replaced.
 * Requests by `hub.busy.method` first get `hub.busy.answers`, each a status and headers.
 */
export async function mockHub(t, files) {
  const hub = { home: scratchFolder(t), requests: [], sent: 0, send: (response, bytes) => response.end(bytes) };
  const serve = (request, response, content) => {
    const [, first, last] = (!hub.ignoresRanges && /bytes=(\d+)-(\d+)/.exec(request.headers.range)) || [];
    const bytes = first ? content.subarray(Number(first), Number(last) + 1) : content;
    if (first) response.setHeader("content-range", `bytes ${first}-${last}/${content.length}`);
    response.writeHead(first ? 206 : 200, { "content-length": bytes.length });
    if (request.method === "HEAD") return response.end();
    hub.sent += bytes.length;
    hub.send(response, bytes);
  };
  const storage = await listen(t, (request, response) => {
    hub.requests.push({ ...request.headers, url: request.url });
    serve(request, response, Buffer.from(files[request.url.slice(1)]));
  });
  const endpoint = await listen(t, (request, response) => {
    hub.requests.push({ ...request.headers, hub: true, url: request.url });
    const busy = request.method === hub.busy?.method && hub.busy.answers.shift();
    if (busy) return response.writeHead(...busy).end();
    const name = request.url.slice(1).replace(/resolve\/(main|c+)\//, "");
    if (hub.status || !(name in files)) return response.writeHead(hub.status ?? 404).end();
    const content = Buffer.from(files[name]);
    response.setHeader("x-repo-commit", COMMIT);
    if (name.endsWith(".json")) {
      response.setHeader(
        "etag",
        `W/"${createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex")}"`,
      );
      return serve(request, response, content);
    }
    const etag = `"${createHash("sha256").update(content).digest("hex")}"`;
    const size = hub.omitsSize ? { "content-length": 5 } : { "x-linked-size": content.length };
    response
      .writeHead(302, { location: `${storage}/${name}`, "x-linked-etag": etag, ...size })
      .end(hub.omitsSize ? "Found" : "");
  });
  setEnvironment(t, {
    HF_ENDPOINT: `${endpoint}/`,
    HF_HOME: join(hub.home, "hf"),
    UDCOREF_HOME: join(hub.home, "ours"),
    ...{ HF_HUB_CACHE: "", HUGGINGFACE_HUB_CACHE: "", HF_HUB_OFFLINE: "", HF_TOKEN: "", HF_TOKEN_PATH: "" },
    ...{ TRANSFORMERS_OFFLINE: "", HUGGING_FACE_HUB_TOKEN: "", HF_HUB_DISABLE_IMPLICIT_TOKEN: "" },
  });
  return hub;
}
