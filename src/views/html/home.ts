import type { Assets } from "./assets.js";
import { frame } from "./frame.js";
import { STATUS_BAR } from "./legend.js";

const TABS = { chains: "Chains", characters: "Characters", resolved: "Resolved text" };

/**
 * The page on which a text is pasted, whether a server or the browser resolves it.
 * @param promise Says, as HTML, where the text goes.
 * @param credit Stands at its foot, as HTML.
 */
export function homePage(assets: Assets, promise: string, credit = ""): string {
  const [before, after] = frame({ title: "udcoref" }, assets, "connect-src 'self'", "worker-src 'self'");
  const tabs = Object.entries(TABS).map(
    ([id, label]) => `<button role="tab" id="${id}-tab" aria-controls="${id}">${label}</button>`,
  );
  const panels = Object.keys(TABS).map((id) => `<div role="tabpanel" id="${id}" aria-labelledby="${id}-tab"></div>`);
  return `${before}<form id="form"><h1>udcoref <small>Who and what a text speaks of</small></h1>
<label for="text">Paste or drop a text, or CoNLL-U. ${promise}</label>
<textarea id="text" rows="7" required autofocus spellcheck="false"></textarea>
<div class="actions"><button id="resolve" class="primary">Resolve <span class="keys">Ctrl+Enter</span></button>
<button id="open" type="button">Open a file</button><button id="example" type="button">Example</button>
<input id="file" type="file" hidden></div></form>
<main id="result" tabindex="-1">
<div id="working" hidden><label for="progress" id="task"></label><progress id="progress"></progress>
<button id="cancel">Cancel</button></div>
<div id="messages" role="status"></div>
<p id="stale" class="notice" role="status" hidden>The text has changed, so this result is stale. Resolve it again.</p>
<div id="view" hidden><div role="tablist" id="tabs">${tabs.join("")}</div>${panels.join("")}${STATUS_BAR}</div></main>
${credit && `<p class="credit">${credit}</p>`}${after}`;
}
