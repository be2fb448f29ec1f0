import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import t from "tap";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { tokenized } from "./support/annotate.js";
import { cli } from "./support/cli.js";
import { gate } from "./support/link-repeats.js";
import { serve } from "./support/serve.js";

const plugins = [new URL("support/link-repeats.js", import.meta.url).href];
const folder = t.testdir({
  "repeats.json": JSON.stringify({ plugins, steps: [{ ReadCoNLLU: { files: "absent" } }, "LinkRepeats", "WriteHTML"] }),
  "corpus.json": JSON.stringify({ steps: ["Evaluate"] }),
});
const scenario = join(folder, "repeats.json");
const as = (type) => ({ headers: { "content-type": type } });
const conllu = (...texts) => formatConllu(texts.map((text, index) => tokenized(text, {}, `d${index}`)));

function closeGate() {
  let open;
  gate.passage = new Promise((resolve) => {
    open = resolve;
  });
  return open;
}

async function queued(url, count) {
  while ((await (await fetch(`${url}health`)).json()).queued !== count) await setTimeout(5);
}

t.test("it listens on loopback, and takes text, JSON and CoNLL-U", async (t) => {
  const { url, post } = await serve(t, [scenario]);
  t.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  t.match(await (await fetch(`${url}health`)).json(), { status: "ok", queued: 0 });
  t.match(await (await fetch(url)).text(), "<textarea");

  const entities = [{ id: "e1", mentions: [{ start: 0 }, { start: 6 }] }, { id: "e2" }];
  t.match(await (await post("Bo is Bo")).json(), { id: null, text: "Bo is Bo", entities });
  t.match(await (await post('{"id": "x", "text": "Bo is Bo"}', "", as("application/json"))).json(), {
    id: "x",
    entities,
  });
  t.match(await (await post(conllu("Bo is Bo"), "", as("text/x-conllu"))).json(), { id: "d0", entities });
  const { id, text, entities: none } = await (await post("")).json();
  t.strictSame([id, text, none], [null, "", []]);

  const several = await post(conllu("a", "b"), "?input=conllu");
  t.match(several.headers.get("content-type"), "application/x-ndjson");
  t.equal((await several.text()).trim().split("\n").length, 2);
  t.match(await (await post("Bo is Bo", "?output=conllu")).text(), /^3\tBo\t.*Entity=\(e1/m);
  t.match(await (await post("Bo <b> Bo", "?output=html")).text(), "&lt;b&gt;");
  t.equal(await (await post("Bo is Bo", "?output=resolved")).text(), "Bo is Bo");
});

t.test("it reads markup and turns, hands other fields back, and warns in a header", async (t) => {
  const { post } = await serve(t, [scenario]);
  const [bo] = (await (await post("<b>Bo</b> is Bo", "", as("text/html"))).json()).entities;
  t.match(bo.mentions, [{ start: 3 }, { start: 13 }]);
  const turns = '{"turns": [{"speaker": "Al", "text": "Hi"}], "row": 7}';
  t.match(await (await post(turns, "?input=json")).json(), { row: 7, sentences: [{ speaker: "Al" }] });
  const finnish = "Marta sanoi, että hän tulee huomenna, mutta hänen veljensä on sairas ja ei voi olla yksin.";
  t.match((await post(finnish, "?output=resolved")).headers.get("udcoref-warning"), /pronoun/);
});

t.test("the page's own route answers with a view, or with the cause", async (t) => {
  const { url } = await serve(t, [scenario]);
  async function view(text) {
    const body = new FormData();
    body.set("text", new Blob([text]));
    return (await fetch(`${url}view?file=a<b>`, { method: "POST", body })).json();
  }
  t.equal((await fetch(`${url}view`, { method: "POST", body: "no form" })).status, 400);
  t.match(await view("Bo <i> Bo"), { view: { chains: /a&lt;b&gt;.*&lt;i&gt;/s, resolved: "Bo &lt;i&gt; Bo" } });
  t.match(await view(`${conllu("Bo")}2\tis\n`), { error: /^a<b>:\d+: / });
});

t.test("each kind of bad request gets its status and its cause", async (t) => {
  const { url, post } = await serve(t, [scenario, "--max-size", "1000"]);
  const stream = new Blob(["a".repeat(300_000)]).stream();
  const refusals = [
    [404, /no such route/, () => fetch(`${url}other`)],
    [405, /takes POST/, () => fetch(`${url}resolve`)],
    [422, /it is damaged/, () => post("PK\x03\x04", "?input=epub")],
    [400, /no parameter "model"/, () => post("a", "?model=base")],
    [400, /output must be one of json/, () => post("a", "?output=constructor")],
    [400, /given 2 times/, () => post("a", "?language=en&language=de")],
    [400, /no parameter "singletons"/, () => post("a", "?singletons=0")],
    [400, /output=conllu has no parameter "offsets"/, () => post("a", "?output=conllu&offsets=code-points")],
    [400, /markup= applies to lines/, () => post("a", "?markup=html")],
    [400, /no language code/, () => post("a", "?language=english")],
    [422, /UTF-8/, () => post(Buffer.from([0x61, 0xff]))],
    [403, /other sites/, () => post("a", "", { headers: { "sec-fetch-site": "cross-site" } })],
    [413, /1,000 bytes/, () => post("a".repeat(1001))],
    [413, /1,000 bytes/, () => post(stream, "", { duplex: "half" })],
    [415, /image\/png/, () => post("a", "", as("image/png"))],
    [415, /charset runic/, () => post("a", "", as("text/plain; charset=runic"))],
    [415, /compressed/, () => post("a", "", { headers: { "content-encoding": "gzip" } })],
    [422, /not JSON/, () => post("{", "?input=json")],
    [422, /^request:1: /, () => post("1\ta\n", "?input=conllu")],
  ];
  for (const [status, error, send] of refusals) {
    const response = await send();
    t.match({ status: response.status, ...(await response.json()) }, { status, error });
  }
  t.equal((await post("a".repeat(1000))).status, 200);
  await queued(url, 0);
});

t.test("a client that asks first is refused before it sends an oversized body", async (t) => {
  const { url } = await serve(t, [scenario, "--max-size", "10"]);
  for (const [body, status] of [
    ["a".repeat(11), 413],
    ["a", 200],
  ]) {
    const headers = { expect: "100-continue", "content-length": body.length };
    const asking = request(`${url}resolve`, { method: "POST", headers }).on("continue", () => asking.end(body));
    const [response] = await once(asking, "response");
    t.strictSame([response.statusCode, asking.writableEnded], [status, status === 200]);
    asking.destroy();
  }
});

t.test("a block's failure goes to the log, and none of its documents to the next client", async (t) => {
  const { post, log } = await serve(t, [scenario]);
  const failed = await post(conllu("private", "boom"), "?input=conllu");
  t.equal(failed.status, 500);
  t.notMatch(await failed.text(), "secret");
  t.match(log(), "secret cause");
  t.equal((await (await post("next")).json()).text, "next");
});

t.test("a full queue refuses, and a client that leaves frees its place and costs no work", async (t) => {
  const { url, post } = await serve(t, [scenario, "--max-queue", "2"]);
  const [open, leaving] = [closeGate(), new AbortController()];
  const first = post("wait");
  await queued(url, 1);
  const second = post("abandoned", "", { signal: leaving.signal });
  await queued(url, 2);
  const third = await post("c");
  t.strictSame([third.status, third.headers.get("retry-after")], [503, "1"]);
  leaving.abort();
  await t.rejects(second);
  await queued(url, 1);
  open();
  t.strictSame([(await first).status, (await post("c")).status], [200, 200]);
  t.notOk(gate.seen.includes("abandoned"));
});

t.test("a server that is stopped first answers what it has taken", async (t) => {
  const { url, post, stop } = await serve(t, [scenario]);
  const open = closeGate();
  const pending = post("wait");
  await queued(url, 1);
  const status = stop();
  open();
  t.equal((await (await pending).json()).text, "wait");
  t.equal(await status, 0);
});

t.test("a value that could have no effect stops the start", async (t) => {
  const refusals = {
    "input=a.txt": /^input= would have no effect.*ReadText's files/,
    "WriteJSON.files=out.json": /WriteJSON's files/,
    "ReadText.max_docs=1": /ReadText's max_docs/,
    "writer=WriteTable": /^writer= would have no effect/,
    "writer=WriteHTML WriteHTML.singletons=1": /WriteHTML's singletons/,
  };
  for (const [words, stderr] of Object.entries(refusals))
    t.match(await cli(`serve text --port 0 ${words}`), { status: 2, stderr }, words);
});

t.test("flags may stand before a subcommand", async (t) => {
  const { port } = new URL((await serve(t, [scenario])).url);
  t.match(await cli(["--threads", "1", "serve", scenario, "--port", port]), { status: 1, stderr: /in use/ });
  t.match(await cli("--threads=1 models lite"), { status: 0, stdout: /^lite/ });
  t.match(await cli("-j 2 models"), { status: 2, stderr: /Unknown option '-j'. See "udcoref models --help"/ });
});

t.test("a wrong start is explained", async (t) => {
  const { port } = new URL((await serve(t, [scenario])).url);
  t.match(await cli(["serve", scenario, "--port", port]), { status: 1, stderr: /in use. Give another --port/ });
  t.match(await cli(["serve", join(folder, "corpus.json")]), { status: 2, stderr: /Evaluate works on a whole corpus/ });
  t.match(await cli(["serve", "--port", "x"]), { status: 2, stderr: /whole number/ });
});
