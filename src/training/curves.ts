/** A page of a run's curves. It has no script and loads nothing. */
import { escapeHtml } from "../core/escape-html.js";
import type { Epoch } from "./checkpoint.js";

const [WIDTH, HEIGHT, MARGIN] = [640, 240, 48];
const TICKS = 4;

const STYLE = `:root { color-scheme: light dark; font: 15px system-ui, sans-serif }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
svg { width: 100%; font-size: 12px } text { fill: currentColor } polyline { fill: none; stroke-width: 2 }
line { stroke: #8885 } ul { columns: 14rem; list-style: none; padding: 0; overflow-wrap: anywhere }`;

type Series = [name: string, valueOf: (epoch: Epoch) => number | undefined];

export function curvesPage(epochs: Epoch[]): string {
  const series = (of: "dev" | "loss") =>
    [...new Set(epochs.flatMap((epoch) => Object.keys(epoch[of])))].map(
      (name): Series => [name, (epoch) => epoch[of][name]],
    );
  const dev = series("dev");
  if (dev.length > 1) dev.unshift(["mean", ({ mean }) => mean]);
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Training curves</title><style>${STYLE}</style>
<h1>Training curves</h1>
${dev.length ? chart("CoNLL on the dev sets", dev, epochs) : ""}
${chart("Loss", series("loss"), epochs)}
</html>
`;
}

function chart(title: string, series: Series[], epochs: Epoch[]): string {
  const lines = series.map(([name, read], i) => ({
    name: escapeHtml(name),
    colour: `hsl(${(210 + i * 137.5) % 360} 65% 50%)`,
    points: epochs
      .map((epoch) => ({ epoch: epoch.epoch, value: read(epoch) as number }))
      .filter(({ value }) => Number.isFinite(value)),
  }));
  const top = lines.flatMap(({ points }) => points).reduce((most, { value }) => Math.max(most, value), 0) || 1;
  const x = (epoch: number) =>
    Math.round(MARGIN + ((WIDTH - 2 * MARGIN) * (epoch - epochs[0].epoch)) / (epochs.length - 1 || 1));
  const y = (value: number) => Math.round(10 + (HEIGHT - MARGIN) * (1 - value / top));
  const figure = (value = Number.NaN) => Number(value.toPrecision(4));

  const grid = Array.from({ length: TICKS + 1 }, (_, tick) => (top * tick) / TICKS).map(
    (value) =>
      `<line x1="${MARGIN}" x2="${WIDTH - MARGIN}" y1="${y(value)}" y2="${y(value)}"/>` +
      `<text x="${MARGIN - 6}" y="${y(value) + 4}" text-anchor="end">${figure(value)}</text>`,
  );
  const axis = epochs
    .filter((_, i) => i % Math.ceil(epochs.length / 10) === 0)
    .map(({ epoch }) => `<text x="${x(epoch)}" y="${y(0) + 18}" text-anchor="middle">${epoch}</text>`);
  const curves = lines.map(({ name, colour, points }) => {
    const dots = points.map(
      ({ epoch, value }) =>
        `<circle cx="${x(epoch)}" cy="${y(value)}" r="3"><title>${name}, epoch ${epoch}: ${figure(value)}</title></circle>`,
    );
    const path = points.map(({ epoch, value }) => `${x(epoch)},${y(value)}`).join(" ");
    return `<g fill="${colour}"><polyline stroke="${colour}" points="${path}"/>${dots.join("")}</g>`;
  });
  const legend = lines.map(
    ({ name, colour, points }) =>
      `<li><span style="color: ${colour}">●</span> ${name}: ${figure(points.at(-1)?.value)}`,
  );
  return `<h2>${title}</h2>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}, by epoch">
${[...grid, ...axis, ...curves].join("\n")}
<text x="${WIDTH / 2}" y="${HEIGHT - 2}" text-anchor="middle">epoch</text>
</svg>
<ul>${legend.join("")}</ul>`;
}
