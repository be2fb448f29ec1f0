import { FAULTS } from "./marks.js";

export const MEANINGS: Record<string, string> = {
  missed: "A gold mention that no predicted mention stands for.",
  spurious: "A predicted mention that stands for no gold mention.",
  unlinked: "Found, but taken for a new entity, though it has an antecedent.",
  mislinked: "Found, but linked to an entity that holds no antecedent of it, or linked though it has none.",
  split: "A gold entity whose mentions lie in several predicted entities.",
  merged: "A predicted entity that holds mentions of several gold entities.",
  "by head": "Missed, though its words were predicted, under another head.",
  right: "A gold mention that is neither missed, unlinked nor mislinked.",
  fixed: "An error of the baseline that this system does not make.",
  new: "An error of this system where the baseline is right.",
  both: "An error in both systems.",
  "to another kind": "An error of the baseline where this system makes an error of another kind.",
  "from another kind": "An error of this system where the baseline makes an error of another kind.",
};

export function legend(hasBaseline: boolean): string {
  const entry = (name: string, sample: string) =>
    `<div data-explains="${name}"><dt>${sample}</dt><dd>${MEANINGS[name]}</dd></div>`;
  const marks = [...FAULTS, ...(hasBaseline ? ["fixed", "new"] : [])];
  return `<dl class="legend" id="legend">${[
    ...marks.map((name) => entry(name, `<span class="m ${name}">${name}</span>`)),
    ...["split", "merged"].map((name) => entry(name, name)),
    entry("by head", "by head"),
    entry("right", "right"),
  ].join("")}</dl>`;
}

/** Says where the reader is. The script fills it. */
export const STATUS_BAR = `<footer id="status"><button id="filter" hidden></button><div id="details"></div><div id="walk" hidden>
<span id="walk-label"></span><output id="position" aria-live="polite"></output>
<button id="previous" aria-label="Previous mention" title="Previous (p)">‹</button>
<button id="next" aria-label="Next mention" title="Next (n)">›</button>
<button id="release" aria-label="Let go" title="Let go (Esc)">×</button></div>
<p class="help">Select a mention to hold its chain. <span class="keys"><kbd>n</kbd> and <kbd>p</kbd> walk the mentions,
<kbd>Tab</kbd> the entities, and <kbd>Esc</kbd> lets go.</span></p></footer>`;
