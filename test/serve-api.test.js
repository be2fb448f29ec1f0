import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import t from "tap";
import { load } from "../dist/src/index.js";
import { serve } from "./support/serve.js";

const STORY = "🌊 Marta Quill said that she would come. Tom brought the mail, and he left at noon.";
const { url } = await serve(t, ["--threads", "1"]);
const coref = await load({ threads: 1 });
t.teardown(coref.dispose);

const api = await (await fetch(`${url}openapi.json`)).json();
/** The document lets a record's own fields through. Here, a field that it does not list is a fault. */
const closed = JSON.parse(JSON.stringify(api.components), (_, value) =>
  value?.type === "object" ? { additionalProperties: false, ...value } : value,
);
const ajv = new Ajv2020({ strict: false });

/** Makes a request, and holds its answer to the OpenAPI document. */
async function call(t, route, body, headers) {
  const method = body === undefined ? "get" : "post";
  const response = await fetch(new URL(route, url), { method, body, headers });
  const { content } = api.paths[route.split("?")[0]][method].responses[response.status];
  const type = response.headers.get("content-type").split(";")[0];
  const result = await (type === "application/json" ? response.json() : response.text());
  ajv.validate({ ...content[type].schema, components: closed }, result);
  t.equal(ajv.errors, null, `${route} answers as the document says`);
  return result;
}
const JSON_BODY = { "content-type": "application/json" };

t.test("each route gives what the library's method gives, under the same options", async (t) => {
  const options = { offsets: "code-points", singletons: false, cast: [["Marta Quill", "Marta"], ["Tom"]] };
  const query = "offsets=code-points&singletons=false&cast=Marta Quill, Marta&cast=Tom";
  t.strictSame(await call(t, `/resolve?${query}`, STORY), await coref.resolve(STORY, options));
  const { id, ...rewritten } = await call(t, `/rewrite?${query}&persons=1,2&persons=3`, STORY);
  t.strictSame(rewritten, await coref.rewrite(STORY, { ...options, persons: [1, 2, 3] }));
  t.equal([...STORY].slice(rewritten.edits[0].from.start, rewritten.edits[0].from.end).join(""), "she");
  const { chunks } = await call(t, `/chunk?${query}&size=60&input=markdown`, `# Sea\n\n${STORY}`);
  t.strictSame(chunks, await coref.chunk(`# Sea\n\n${STORY}`, { ...options, size: 60, format: "markdown" }));
  t.match(await call(t, "/health"), { status: "ok" });
});

t.test(
  "every documented output and parameter is taken, and a value that the document refuses is refused",
  async (t) => {
    const { parameters } = api.paths["/resolve"].post;
    for (const output of parameters.find(({ name }) => name === "output").schema.enum)
      t.notOk((await call(t, `/resolve?output=${output}`, STORY)).error);
    for (const [path, { post }] of Object.entries(api.paths).filter(([, { post }]) => post)) {
      const body = path === "/conversation" ? '{"turns": [{"text": "Hi"}]}' : "Hi";
      const usual = post.parameters.filter(({ schema }) => schema.default !== undefined);
      const query = new URLSearchParams(usual.map(({ name, schema }) => [name, schema.default]));
      t.notOk((await call(t, `${path}?${query}`, body)).error);
      for (const { name, schema } of post.parameters.filter(({ schema }) => !ajv.validate(schema, "odd"))) {
        if (schema.type === "array" && ajv.validate(schema, ["odd"])) continue;
        t.match((await call(t, `${path}?${name}=odd`, body)).error, `${name} must be`);
      }
    }
  },
);

t.test("a chat goes on from what the last answer has saved", async (t) => {
  const say = (turns, saved) => call(t, "/conversation", JSON.stringify({ turns, saved }), JSON_BODY);
  const first = await say([{ speaker: "User", text: "Tell me about Marta Quill." }]);
  const turns = [
    { speaker: "Assistant", text: "She keeps a lighthouse." },
    { speaker: "User", text: "Where does she live?" },
  ];
  const { id } = first.entities.find(({ name }) => name === "Marta Quill");
  t.match(await say(turns, first.saved), { index: 2, text: "Where does Marta Quill live?", edits: [{ entity: id }] });
  t.match(await say([]), { error: /turns must NOT have fewer/ });
  t.match(await say([{ role: "user", text: "Hi" }]), { error: /turns\/0 has no field "role"/ });
  t.match(await say(turns, { ...first.saved, names: 1 }), { error: /names must be array/ });
  t.match(await say(turns, { format: 2 }), { error: /Upgrade udcoref/ });
});

t.test("files come as a form or as the body, in their own encoding", async (t) => {
  const form = new FormData();
  form.append("file", new File(["Ann said that *she* would come."], "a.md"));
  form.append("file", new File(["<p>Tom left.</p>"], "b.html"));
  const answers = (await call(t, "/resolve", form)).trim().split("\n").map(JSON.parse);
  t.match(answers, [
    { id: "a", format: "markdown" },
    { id: "b", format: "html" },
  ]);
  form.append("size", "100");
  t.match(await call(t, "/chunk", form), { error: /Options go into the query/ });
  const latin = { "content-type": "text/plain; charset=ISO-8859-1" };
  t.match(await call(t, "/resolve", Buffer.from("Zoë left.", "latin1"), latin), { text: "Zoë left." });
});

t.test("a document format is told by its type, by its file's name or by its start", async (t) => {
  const read = (name) => readFileSync(new URL(`fixtures/documents/${name}`, import.meta.url));
  const pdf = read("libreoffice.pdf");
  const expected = await coref.chunk(pdf);
  const form = new FormData();
  form.append("file", new File([pdf], "ferry.pdf"));
  t.match(expected, [{ page: 1 }]);
  for (const request of [[pdf, { "content-type": "application/pdf" }], [form], [pdf]])
    t.strictSame((await call(t, "/chunk", ...request)).chunks, expected);
  t.match(await call(t, "/chunk", read("scan.pdf")), { error: /scan/ });
});

t.test("the warning about an uploaded file goes with its answer alone", async (t) => {
  const form = new FormData();
  form.append("file", new File(["From: Ida <ida@example.org>\nContent-Type: application/zip\n\nx"], "a.eml"));
  form.append("file", new File([STORY], "b.txt"));
  for (const route of ["/chunk", "/resolve", "/rewrite"]) {
    const [first, second] = (await call(t, route, form)).trim().split("\n");
    t.match(first, /a.eml: its attachments are not read/);
    t.notMatch(second, /warning/);
  }
});

t.test("a text without prose has an empty answer", async (t) => {
  const code = "```js\nconst it = 1;\n```\n";
  t.strictSame((await call(t, "/resolve?input=markdown", code)).entities, []);
  t.match(await coref.rewrite(code, { format: "markdown" }), { text: code, edits: { length: 0 } });
});

t.test("the scenario's reader and writer give the defaults, which a request may change", async (t) => {
  const values = ["writer=WriteResolved", "WriteResolved.persons=1,2,3", "ReadText.format=jsonl"];
  const own = await serve(t, ["text", ...values, "--threads", "1"]);
  const turns = JSON.stringify({ turns: [{ speaker: "Ilka", text: "I have the key." }] });
  t.equal(await (await own.post(turns)).text(), "Ilka has the key.");
  t.equal(await (await own.post(turns, "?persons=3")).text(), "I have the key.");
  const { paths } = await (await fetch(`${own.url}openapi.json`)).json();
  t.strictSame(paths["/rewrite"].post.parameters.find(({ name }) => name === "persons").schema.default, [1, 2, 3]);
});
