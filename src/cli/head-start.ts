/** What the command does early for a run that looks as if it will predict on several cores. */
import Module from "node:module";
import { availableParallelism } from "node:os";
import { cachePath } from "../disk/folders.js";

/** A guess, made before the blocks are loaded. A wrong one costs a little time, and changes no result. */
export function expectsLanes(argv: string[]): boolean {
  const line = ` ${argv.join(" ")} `;
  const predicts = / (CorefPredict|run (text|predict|characters)) /.test(line);
  return predicts && !/ (help |-h|--help|-j|--jobs|--queue|--threads[ =]1 )/.test(line) && availableParallelism() > 1;
}

export async function withHeadStart(run: () => Promise<void>): Promise<void> {
  // From version 22.8 on, Node can keep the compiled code of what it loads from now on.
  (Module as { enableCompileCache?(folder: string): unknown }).enableCompileCache?.(cachePath("compiled"));
  return (await import("../model/backends/onnx-node/lane.js")).withSpareLane(run);
}
