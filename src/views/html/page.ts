import { REPORT } from "./assets.js";
import { frame } from "./frame.js";
import { STATUS_BAR } from "./legend.js";
import type { Report, Scores } from "./report.js";

/** A report as a self-contained page. */
export function* pageOf(report: Report, total?: Scores): Iterable<string> {
  const [before, after] = frame({ title: `${report.title} · udcoref`, language: report.language }, REPORT);
  yield before;
  yield* report.pieces(total);
  yield STATUS_BAR + after;
}
