#!/usr/bin/env node
import { constants } from "node:os";
import { removePendingFiles } from "../pipeline/files/pending-file.js";
import { execute, hidePasswords } from "./command.js";

/** How long an interrupted run has to wind up, as by saving a checkpoint. A second signal ends it at once. */
const GRACE_MS = 10_000;

const controller = new AbortController();
let received: NodeJS.Signals | undefined;

/** Dies by the signal itself, since only that makes a shell stop the loop or the script that ran us. */
function die(): void {
  removePendingFiles();
  process.removeAllListeners(received);
  // Windows has no death by a signal: it cannot raise SIGHUP, and ends a process with status 1 for the others.
  if (process.platform === "win32") process.exit(128 + constants.signals[received as NodeJS.Signals]);
  process.kill(process.pid, received);
}

function interrupt(signal: NodeJS.Signals): void {
  if (received) die();
  received = signal;
  controller.abort();
  setTimeout(die, GRACE_MS).unref();
}

process.on("SIGINT", interrupt).on("SIGTERM", interrupt).on("SIGHUP", interrupt).on("exit", removePendingFiles);
const commandLine = ["udcoref", ...process.argv.slice(2)].join(" ");
// Other users see the command line in the list of processes, unless a title replaces it.
if (hidePasswords(commandLine) !== commandLine) process.title = hidePasswords(commandLine);
const { stdout, stderr } = process;
process.exitCode = await execute(process.argv.slice(2), { stdout, stderr, signal: controller.signal });
if (received && process.exitCode) die();
