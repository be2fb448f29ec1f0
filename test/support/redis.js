import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A Redis server of our own on loopback, which saves nothing. `flags(port)` gives further arguments. */
export async function startRedis(flags = () => []) {
  const port = await freePort();
  let child;
  const server = {
    port,
    url: `redis://127.0.0.1:${port}`,
    start: () =>
      new Promise((resolve, reject) => {
        child = spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", ...flags(port)]);
        let log = "";
        child.on("error", (cause) => reject(new Error('This needs the package "redis-server".', { cause })));
        child.on("exit", () => reject(new Error(`Redis did not start:\n${log}`)));
        child.stdout.on("data", (chunk) => {
          log += chunk;
          if (log.includes("Ready to accept")) resolve();
        });
      }),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  await server.start();
  return server;
}
