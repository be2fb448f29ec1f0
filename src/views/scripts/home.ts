import type { Pasted, View } from "../html/view.js";
import { all, byId, closest, make } from "./dom.js";
import { startEditor } from "./editor.js";
import { resetNavigation, startNavigation, visit } from "./navigation.js";
import { NARROW, revealTop } from "./reveal.js";

/** What resolves a text: a server, or the browser itself. */
export type Backend = (
  pasted: Pasted,
  signal: AbortSignal,
  onProgress: (task: string, share?: number) => void,
) => Promise<View>;

const TABS = ["chains", "characters", "resolved"] as const;

function showTab(chosen: string): void {
  for (const name of TABS) {
    byId(name).hidden = name !== chosen;
    byId(`${name}-tab`).setAttribute("aria-selected", String(name === chosen));
  }
  byId("status").hidden = chosen !== "chains";
  resetNavigation();
}

function say(kind: "notice" | "failure", messages: string[]): void {
  byId("messages").replaceChildren(...messages.map((message) => make("p", kind, message)));
}

function showProgress(task: string, share?: number): void {
  byId("task").textContent = share === undefined ? `${task}…` : `${task}: ${Math.floor(100 * share)}%`;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = share;
}

function show(view: View): void {
  for (const name of TABS) byId(name).innerHTML = view[name];
  byId("view").hidden = false;
  say("notice", view.notices);
  showTab(TABS.find((name) => !byId(name).hidden) ?? "chains");
}

export function startHome(backend: Backend): void {
  const form = byId<HTMLFormElement>("form");
  /** The text whose result is shown. */
  let shown: string | undefined;
  let running: AbortController | undefined;
  const read = startEditor({
    changed: markStale,
    opened: () => form.requestSubmit(),
    failed: (message) => say("failure", [message]),
  });

  function markStale(): void {
    const stale = shown !== undefined && shown !== read().text;
    byId("stale").hidden = !stale || running !== undefined;
    byId("view").classList.toggle("stale", stale);
  }

  async function resolve(): Promise<void> {
    running?.abort();
    const run = new AbortController();
    running = run;
    const pasted = read();
    say("notice", []);
    markStale();
    showProgress("Resolving");
    byId("working").hidden = false;
    // The keys now walk the result, and a phone puts its keyboard away.
    byId("result").focus({ preventScroll: true });
    try {
      show(await backend(pasted, run.signal, (task, share) => run.signal.aborted || showProgress(task, share)));
      shown = pasted.text;
      if (NARROW.matches && document.activeElement !== byId("text")) revealTop(byId("result"));
    } catch (error) {
      if (!run.signal.aborted) say("failure", [(error as Error).message]);
    }
    if (running !== run) return;
    running = undefined;
    byId("working").hidden = true;
    markStale();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void resolve();
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
  });
  byId("cancel").addEventListener("click", () => {
    running?.abort();
    say("notice", ["Cancelled."]);
  });
  for (const tab of all('[role="tab"]')) {
    tab.addEventListener("click", () => showTab(tab.getAttribute("aria-controls") as string));
  }
  byId("characters").addEventListener("click", ({ target }) => {
    const card = closest(target, ".character");
    if (!card) return;
    showTab("chains");
    const article = byId(closest(card, "section")?.dataset.article as string);
    visit(all(`.entity[data-e="${card.dataset.e}"]`, article)[0]);
  });
  startNavigation();
}
