import { execFileSync } from "node:child_process";
import { Redis } from "ioredis";
import t from "tap";
import { silent } from "../../dist/src/core/reporter.js";
import { QueueExecutor } from "../../dist/src/pipeline/jobs/queue.js";
import { pack } from "../../dist/src/pipeline/jobs/wire.js";
import { cli, spawnCli } from "../support/cli.js";
import { redisFor, workerFor } from "../support/queue.js";
import { corpus, plugin, readLog, until } from "../support/runs.js";

const run = (line, input = corpus(3)) => cli(["--plugin", plugin, ...line.split(" ")], { input });

t.test("three workers give the bytes of one process, share the work, and leave no job in Redis", async (t) => {
  const { url, port } = await redisFor(t);
  const workers = await Promise.all([1, 2, 3].map(() => workerFor(t, url)));
  const [log, input] = [`${t.testdir()}/log`, corpus(30, 2000)];
  const queued = await run(`-s --queue ${url} Mark log=${log} ms=50 Hold Show MoveHead`, input);
  t.ok(JSON.stringify(queued) === JSON.stringify(await run("-s Mark Hold Show MoveHead", input)), queued.stderr);
  t.equal(new Set(readLog(log).map(({ pid }) => pid)).size, 3);
  t.equal(readLog(log).length, 30);
  for (const { child, ended } of workers) {
    child.kill("SIGINT");
    t.equal((await ended).status, 0);
  }
  const redis = new Redis(port, "127.0.0.1");
  t.teardown(() => redis.disconnect());
  t.same(
    (await redis.keys("*")).filter((key) => !/^bull:udcoref:(meta|id|marker|stalled-check)$/.test(key)),
    [],
  );
});

t.test("a Redis that may evict keys gets a warning that names the remedy", async (t) => {
  const { url } = await redisFor(t, () => ["--maxmemory-policy", "allkeys-lru"]);
  await workerFor(t, url);
  t.match(await run(`-s --queue ${url} MoveHead`), { status: 0, stderr: /^Warning: Redis .*allkeys-lru.*noeviction/ });
});

t.test("a worker refuses another model, another version, a plug-in that it lacks, and Eval", async (t) => {
  const { url } = await redisFor(t);
  const other = await workerFor(t, url, { env: { MARK_MODEL: "second" } });
  const refusal = (stderr) => ({ status: 1, stdout: /^$/, stderr });
  t.match(
    await run(`-s --queue ${url} Mark`),
    refusal(/^The worker on .* refuses the job\. Its Mark has another model/),
  );
  const executor = await QueueExecutor.connect(url, silent);
  const ask = (version, name) =>
    executor.run({ group: { key: name, version, blocks: [{ name, options: {} }] }, documents: pack([]).text });
  const version = (await cli("--version")).stdout.trim();
  t.match(await ask("0.0.0", "MoveHead"), { status: "refused", message: /Install the same version/ });
  t.match(await ask(version, "util.Eval"), { status: "refused", message: /--allow-eval/ });
  t.match(await ask(version, "WriteCoNLLU"), { status: "refused", message: /cannot run in a job/ });
  await executor.close();
  other.child.kill();
  await other.ended;
  await workerFor(t, url, { flags: [] });
  t.match(await run(`-s --queue ${url} Mark`), refusal(/has no block Mark.*--plugin/));
  t.equal((await run(`-s --queue ${url} MoveHead`)).stdout, corpus(3), "and still serves other runs");
});

t.test("a worker with --allow-eval runs Eval, whose prints stay in order", async (t) => {
  const { url } = await redisFor(t);
  await workerFor(t, url, { flags: ["--allow-eval"] });
  const { stdout } = await run(`--queue ${url} Eval parallel=1 doc=print(doc.id,process.pid==${process.pid})`);
  t.equal(stdout, "d1 false\nd2 false\nd3 false\n");
});

t.test("a password and TLS come through the URL, and the password is never printed", async (t) => {
  const dir = t.testdir();
  const [key, certificate] = [`${dir}/key.pem`, `${dir}/certificate.pem`];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], { stdio: "ignore" });
  const { port } = await redisFor(t, (port) => [
    ...["--port", 0, "--tls-port", port, "--tls-auth-clients", "no", "--requirepass", "secret/1"],
    ...["--tls-cert-file", certificate, "--tls-key-file", key],
  ]);
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: certificate };
  const url = (password) => `rediss://:${password}@127.0.0.1:${port}/2`;
  const coordinate = (password, env) => spawnCli(`-sv --queue ${url(password)} MoveHead`, { input: corpus(3), env });
  const worker = await workerFor(t, url("secret%2F1"), { env });
  const results = [
    await coordinate("secret%2F1", env),
    await coordinate("secret2", env),
    await coordinate("secret%2F1"),
  ];
  t.match(results, [
    { status: 0, stdout: corpus(3) },
    { status: 1, stderr: /WRONGPASS.*Give the right password/ },
    { status: 1, stderr: /certificate.*NODE_EXTRA_CA_CERTS/ },
  ]);
  worker.child.kill();
  t.notMatch(JSON.stringify([results, await worker.ended]), /secret/);
});

t.test("a Redis that is absent, full or gone for good gives a clear message", async (t) => {
  const full = await redisFor(t, () => ["--maxmemory", "1"]);
  t.match(await run(`-s --queue ${full.url} MoveHead`), {
    status: 1,
    stderr: /^Redis at 127.0.0.1:\d+ refuses the work: .*OOM/,
  });
  await full.stop();
  t.match(await run(`-s --queue ${full.url} MoveHead`), { status: 1, stderr: /^Cannot use Redis at .*ECONNREFUSED/ });

  const { url, stop } = await redisFor(t);
  const notices = [];
  const executor = await QueueExecutor.connect(url, { ...silent, info: (text) => notices.push(text) }, 2);
  const outcome = executor.run({ group: { blocks: [] }, documents: pack([]).text });
  await until(() => notices.length);
  t.match(notices, [/^Waiting for a worker/]);
  await stop();
  t.match(await outcome, { status: "refused", message: /has not answered for 2 s/ });
  await executor.close();
});
