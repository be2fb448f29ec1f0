import { once } from "node:events";
import { PassThrough } from "node:stream";
import { execute } from "../../dist/src/cli/command.js";
import { collector } from "./cli.js";

/** Starts `udcoref serve` in this process, on a free port of loopback, until the test ends or `stop` is called. */
export async function serve(t, args) {
  const [stdout, stderr, controller] = [new PassThrough(), collector(), new AbortController()];
  const status = execute(["serve", "--port", "0", ...args], { stdout, stderr, signal: controller.signal });
  const failure = status.then(() => Promise.reject(new Error(stderr.text())));
  const [line] = await Promise.race([once(stdout, "data"), failure]);
  const url = /http\S+/.exec(line)[0];
  function stop() {
    controller.abort();
    return status;
  }
  t.teardown(stop);
  const post = (body, query = "", init = {}) => fetch(`${url}resolve${query}`, { method: "POST", body, ...init });
  return { url, post, stop, log: stderr.text };
}
