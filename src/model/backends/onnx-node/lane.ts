/** Lanes in a child process, and on this thread. */
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { UdcorefError } from "../../../core/errors.js";
import { requireHere } from "../../../disk/folders.js";
import { findOwnPackage } from "../../../disk/packages.js";
import { answer, type HostState, type Request, type Sent } from "../onnx/host.js";
import type { Lane } from "../onnx/pool.js";
import { loadFailure, ONNX_RUNTIME } from "./devices.js";
import { hostProgram, type Reply } from "./host.js";

const QUIET = { ORT_DISABLE_TELEMETRY: "1" };
/** On recent GPUs, ONNX Runtime would take cuDNN's attention, which plans anew for every shape of a batch. */
const FOR_CUDA = { ORT_ENABLE_CUDNN_FLASH_ATTENTION: "0" };
/** The characters of ONNX Runtime's log that are kept, to explain a failure. */
const LOG_LENGTH = 2000;

export function localLane(path: string): Lane {
  let state: HostState | undefined;
  return {
    isClosed: false,
    async ask(request) {
      // Timers and sockets get their turn between two calls.
      await new Promise(setImmediate);
      if (!state) {
        Object.assign(process.env, QUIET);
        try {
          state = { library: requireHere(path), sessions: new Map(), kept: new Map() };
        } catch (error) {
          throw await loadFailure(error);
        }
      }
      return answer(request, state);
    },
    async close() {},
  };
}

let spare: ProcessLane | undefined;

/**
 * Starts a process for the CPU before a model asks for one, so that it loads ONNX Runtime while `work` loads our own
 * code. If no model has taken it by the end of `work`, it is ended.
 */
export async function withSpareLane<Result>(work: () => Promise<Result>): Promise<Result> {
  const path = findOwnPackage(ONNX_RUNTIME);
  if (!path || spare) return work();
  const lane = new ProcessLane(path);
  spare = lane;
  try {
    return await work();
  } finally {
    if (spare === lane) {
      spare = undefined;
      await lane.close();
    }
  }
}

/** A lane on the CPU: the spare one, if there is one. */
export function cpuLane(path: string): ProcessLane {
  const lane = spare && !spare.isClosed ? spare : new ProcessLane(path);
  spare = undefined;
  return lane;
}

/** A process, not a thread: ending a thread during inference aborts the program, and so does a crash in a driver. */
export class ProcessLane implements Lane {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  readonly #waiting: { resolve(outputs: Record<string, Sent>): void; reject(error: Error): void }[] = [];
  #failure?: Error;
  #log = "";

  constructor(path: string) {
    this.#child = spawn(process.execPath, ["--input-type=commonjs", "--eval", hostProgram(path)], {
      // A lane connects to nothing, and Node would first parse every extra certificate.
      env: { ...FOR_CUDA, ...process.env, ...QUIET, ELECTRON_RUN_AS_NODE: "1", NODE_EXTRA_CA_CERTS: undefined },
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      serialization: "advanced",
      windowsHide: true,
    });
    this.#child.stderr?.setEncoding("utf8").on("data", (text) => {
      this.#log = (this.#log + text).slice(-LOG_LENGTH);
    });
    this.#child.on("message", (reply: Reply) => {
      const call = this.#waiting.shift();
      if ("outputs" in reply) call?.resolve(reply.outputs);
      else if ("unloadable" in reply) loadFailure(reply.unloadable).then(call?.reject);
      else this.#explain(reply.error).then(call?.reject);
      this.#hold(this.#waiting.length > 0 || this.isClosed);
    });
    this.#ended = new Promise((resolve) => {
      const end = (cause: string) => {
        const remedy = "If memory ran out, lower --threads or budget=, or take a smaller model.";
        this.#failure ??= new UdcorefError(`The model's process ended (${this.#logged() ?? cause}). ${remedy}`);
        for (const { reject } of this.#waiting.splice(0)) reject(this.#failure);
        resolve();
      };
      this.#child.on("error", ({ message }) => end(message));
      this.#child.on("close", (status, signal) => end(signal ?? `status ${status}`));
    });
    this.#hold(false);
  }

  get isClosed(): boolean {
    return Boolean(this.#failure);
  }

  ask(request: Request): Promise<Record<string, Sent>> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#waiting.push({ resolve, reject });
      this.#hold(true);
      this.#child.send(request, () => {}); // a broken channel ends in "close"
    });
  }

  close(): Promise<void> {
    this.#failure ??= new Error("The model has been disposed of.");
    this.#hold(true);
    this.#child.kill("SIGKILL");
    return this.#ended;
  }

  /** Adds what was logged before the error. That comes through another pipe, which may be read second. */
  async #explain(error: string): Promise<Error> {
    await new Promise(setImmediate);
    const logged = this.#logged();
    this.#log = "";
    const missingLibrary = /Failed to load library .* with error: (.*)/.exec(logged ?? "")?.[1];
    if (missingLibrary) return new Error(missingLibrary);
    return new Error(logged && !error.includes(logged) ? `${error} ${logged}` : error);
  }

  /** The last error that ONNX Runtime or Node has printed. It alone says which library of a GPU is missing. */
  #logged(): string | undefined {
    return this.#log.match(/(?<=\[E:[^\]]*\] |Error: )[^\n\p{Cc}]+/gu)?.at(-1);
  }

  /** An idle lane does not keep the program alive. Bun has these methods on only some of the handles. */
  #hold(isBusy: boolean): void {
    for (const handle of [this.#child, this.#child.channel, this.#child.stderr as Socket | null])
      handle?.[isBusy ? "ref" : "unref"]?.();
  }
}
