import { DEFINITIONS } from "../../lang/languages.js";
import type { Assets } from "./assets.js";
import { FORMAT_NAMES, languageName } from "./format-names.js";
import { frame } from "./frame.js";
import { STATUS_BAR } from "./legend.js";

const TABS = { chains: "Chains", characters: "Characters", resolved: "Resolved text" };

const CORRECTIONS = `<details id="corrections"><summary>Join or part names</summary>
<form id="join" class="actions"><label>Character <select id="one" required></select></label>
<label>is the same as <select id="other" required></select></label><button>Join</button></form>
<form id="part" class="actions"><label>This name is somebody else’s: <select id="alias" required></select></label>
<button>Part</button></form>
<div id="cast" hidden><p>Your cast. The names on a line always join, and two lines never do.</p><ul id="cast-lines"></ul>
<div class="actions"><button class="primary" form="form">Apply the cast</button>
<button id="save-cast">Save the cast</button></div></div></details>`;

function menu(id: string, label: string, choices: [value: string, name: string][]): string {
  const options = choices.map(([value, name]) => `<option value="${value}">${name}</option>`).join("");
  return `<label>${label} <select id="${id}"><option value="">Automatic</option>${options}</select></label>`;
}

/**
 * The page on which a text is pasted, whether a server or the browser resolves it.
 * @param promise Says, as HTML, where the text goes.
 * @param credit Stands at its foot, as HTML.
 */
export function homePage(assets: Assets, promise: string, credit = ""): string {
  const [before, after] = frame({ title: "udcoref" }, assets, "connect-src 'self'", "worker-src 'self'");
  const languages = [...DEFINITIONS]
    .flatMap(([code, { variants = [] }]) => [code, ...variants])
    .map((code): [string, string] => [code, languageName(code)])
    .sort(([, a], [, b]) => a.localeCompare(b, "en"));
  const tabs = Object.entries(TABS).map(
    ([id, label]) => `<button role="tab" id="${id}-tab" aria-controls="${id}">${label}</button>`,
  );
  const panels = Object.keys(TABS).map(
    (id) =>
      `<div role="tabpanel" id="${id}" aria-labelledby="${id}-tab"><div class="downloads"></div>${id === "characters" ? CORRECTIONS : ""}<div class="content"></div></div>`,
  );
  return `${before}<form id="form"><h1>udcoref <small>Who and what a text speaks of</small></h1>
<label for="text">Paste a text, or drop a file: text, Markdown, HTML, EPUB, Word, PDF, subtitles, mail or CoNLL-U. ${promise}</label>
<textarea id="text" rows="7" required autofocus spellcheck="false"></textarea>
<p id="attached" hidden><bdi id="attached-name"></bdi><button id="detach" type="button">Close the file</button></p>
<div class="actions"><button id="resolve" class="primary">Resolve <span class="keys">Ctrl+Enter</span></button>
<button id="open" type="button">Open a file</button><button id="example" type="button">Example</button>
<button id="undo" type="button" hidden>Bring back my text</button>
${menu("format", "Format", Object.entries(FORMAT_NAMES))}${menu("language", "Language", languages)}
<input id="file" type="file" hidden></div></form>
<main id="result" tabindex="-1">
<div id="working" hidden><label for="progress" id="task"></label><progress id="progress"></progress>
<button id="cancel">Cancel</button></div>
<div id="messages" role="status"></div>
<p id="stale" class="notice" role="status" hidden>The text or your choices have changed, so this result is stale. Resolve it again.</p>
<div id="view" hidden><p id="summary"></p><div role="tablist" id="tabs" aria-label="Result">${tabs.join("")}</div>${panels.join("")}${STATUS_BAR}</div></main>
${credit && `<p class="credit">${credit}</p>`}${after}`;
}
