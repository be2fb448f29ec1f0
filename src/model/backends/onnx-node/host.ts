/** The program of a child process that hosts ONNX Runtime. Like `answer`, it is sent as text. */
import { answer, type Library, type Request, type Sent } from "../onnx/host.js";

export type Reply = { outputs: Record<string, Sent> } | { error: string } | { unloadable: string };

/** The child's program. It answers in order, and lives as long as its parent. */
function serve(child: NodeJS.Process, load: () => Library, respond: typeof answer): void {
  let library: Library;
  try {
    library = load();
  } catch (error) {
    child.on("message", () => child.send?.({ unloadable: (error as Error).message }));
    return;
  }
  library.env.logLevel = "error";
  const state = { library, sessions: new Map(), kept: new Map() };
  let turn: Promise<unknown> = Promise.resolve();
  // A signal to the whole group is the parent's to deal with: it may want to finish its work first.
  for (const signal of ["SIGINT", "SIGTERM"]) child.on(signal, () => {});
  child.on("disconnect", () => child.kill(child.pid, "SIGKILL"));
  child.on("message", (request: Request) => {
    turn = turn
      .then(() => respond(request, state))
      .then(
        (outputs): Reply => ({ outputs }),
        (error): Reply => ({ error: String(error?.message ?? error) }),
      )
      // The next run would block a half-written reply.
      .then((reply) => new Promise((sent) => child.send?.(reply, undefined, undefined, sent)));
  });
}

export function hostProgram(library: string): string {
  return `(${serve})(process, () => require(${JSON.stringify(library)}), ${answer})`;
}
