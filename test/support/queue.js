import { once } from "node:events";
import { spawnCli } from "./cli.js";
import { startRedis } from "./redis.js";
import { plugin } from "./runs.js";

/** A Redis server that ends with the test. */
export async function redisFor(t, flags) {
  const server = await startRedis(flags);
  t.teardown(server.stop);
  return server;
}

/** A worker that is ready for jobs and ends with the test, as `{ child, ended }`. */
export async function workerFor(t, url, { flags = ["--plugin", plugin], env } = {}) {
  const ended = spawnCli(["worker", "--queue", url, ...flags], { env: { ...process.env, ...env } });
  t.teardown(() => ended.child.kill("SIGKILL") && ended);
  await once(ended.child.stderr, "data");
  return { child: ended.child, ended };
}
