import { createRequire } from "node:module";
import type { SingleBar } from "cli-progress";
import { printable } from "../core/printable.js";
import type { Progress, Reporter } from "../core/reporter.js";
import { Rate } from "../pipeline/running/rate.js";

/** In milliseconds: how long a task runs before it is shown, and how long between showings. */
const PACE = { bar: { first: 500, next: 100 }, log: { first: 10_000, next: 30_000 } };

/** Messages and progress on stderr: a bar on a terminal, and a line now and then in a log. */
export function stderrReporter(stderr: NodeJS.WritableStream): Reporter {
  const onScreen = (stderr as NodeJS.WriteStream).isTTY === true;
  const pace = onScreen ? PACE.bar : PACE.log;
  /** Tasks take turns on one line. */
  let bar: SingleBar | undefined;

  function clear(): void {
    bar?.stop();
    bar = undefined;
  }

  function say(message: string): void {
    clear();
    stderr.write(`${printable(message)}\n`);
  }

  function draw(label: string, fraction: number | undefined, status: string): void {
    const payload = { label: printable(label), status: printable(status), measured: fraction !== undefined };
    if (!bar) {
      const { SingleBar, Format, Presets } = createRequire(import.meta.url)(
        "cli-progress",
      ) as typeof import("cli-progress");
      bar = new SingleBar(
        {
          stream: stderr,
          barsize: 12,
          linewrap: true,
          clearOnComplete: true,
          format: (options, { progress }, { label, status, measured }) =>
            `${label} ${measured ? `${Format.BarFormat(progress, options)} ` : ""}${status}`,
        },
        Presets.shades_classic,
      );
      bar.start(1, fraction ?? 0, payload);
    }
    bar.update(fraction ?? 0, payload);
    // The bar's own timer cannot fire while a model computes.
    bar.render();
  }

  function progress(label: string, total?: number): Progress {
    const rate = new Rate();
    let due = performance.now() + pace.first;
    return {
      update(done, note) {
        const speed = rate.measure(done);
        if (performance.now() < due) return;
        due = performance.now() + pace.next;
        const fraction = total ? Math.min(1, done / total) : undefined;
        const left = total && speed > 0 && done < total ? `${duration((total - done) / speed)} left` : undefined;
        const share = fraction === undefined ? undefined : `${Math.floor(fraction * 100)}%`;
        const status = [share, note, left].filter(Boolean).join(", ") || String(done);
        if (onScreen) draw(label, fraction, status);
        else say(`${label}: ${status}`);
      },
      stop: clear,
    };
  }

  return { info: say, warn: (message) => say(`Warning: ${message}`), progress };
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
