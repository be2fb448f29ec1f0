// Runs benchmark suites. Each is a script in this folder that prints Markdown.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError } from "commander";

const suites = readdirSync(new URL(".", import.meta.url))
  .filter((name) => name.endsWith(".js") && name !== "main.js")
  .map((name) => name.slice(0, -3));

function addPeer(text, peers) {
  const [, name, command] = /^(\w+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as name=command, such as udapy="udapy".');
  return { ...peers, [name]: command };
}

const program = new Command("npm run bench --")
  .argument("[words...]", `suites (${suites.join(", ")}; default: tools), and name=value settings for them`)
  .option("--peer <name=command>", "a peer to measure beside us: udapy, scorer or corpipe", addPeer, {})
  .option("--runs <n>", "how often to run each quick command; the median counts", "3")
  .parse();
const { peer, runs } = program.opts();
const settings = program.args.filter((word) => word.includes("="));
const chosen = program.args.filter((word) => !word.includes("="));
for (const suite of chosen)
  if (!suites.includes(suite)) program.error(`No suite ${suite}. There are ${suites.join(", ")}.`);
if (!/^[1-9]\d*$/.test(runs)) program.error("--runs takes a whole number above 0.");

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const suite of chosen.length > 0 ? chosen : ["tools"]) {
  console.log(`\n## ${suite}\n`);
  const { status } = spawnSync(
    process.execPath,
    [fileURLToPath(new URL(`${suite}.js`, import.meta.url)), ...settings],
    {
      stdio: "inherit",
      env: { ...process.env, UDCOREF_BENCH_PEERS: JSON.stringify(peer), UDCOREF_BENCH_RUNS: runs },
    },
  );
  if (status !== 0) process.exitCode = 1;
}
