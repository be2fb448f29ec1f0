import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const plugin = fileURLToPath(new URL("plugin.js", import.meta.url));

/** CoNLL-U with the documents `d1`, `d2`, ... Each has `words` words, and 2000 words make a job. */
export function corpus(documents, words = 10) {
  const sentence = Array.from({ length: 10 }, (_, i) => `${i + 1}\tw${i}\t_\t_\t_\t_\t${i}\tdep\t_\t_\n`).join("");
  const body = `${sentence}\n`.repeat(words / 10);
  return Array.from({ length: documents }, (_, i) => `# newdoc id = d${i + 1}\n${body}`).join("");
}

export function idsIn(conllu) {
  return conllu.match(/(?<=^# newdoc id = ).*/gm) ?? [];
}

/** What `Mark log=` has written so far. */
export function readLog(file) {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  return lines.map((line) => ({ pid: Number(line.split(" ")[0]), id: line.split(" ")[1] }));
}

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 3000) throw new Error(`Waited in vain for ${condition}`);
    await sleep(20);
  }
}

/** Whether a process still runs. One that has ended but has no parent to collect it counts as gone. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
