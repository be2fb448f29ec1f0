import { inPlainWords } from "../html/plain-words.js";
import type { Source } from "../html/source.js";
import type { View } from "../html/view.js";
import { startCast } from "./cast.js";
import { chainAt } from "./chains.js";
import { all, byId, closest, make } from "./dom.js";
import { showDownloads } from "./downloads.js";
import { startEditor } from "./editor.js";
import { goTo, lastVisited, startNavigation, visit } from "./navigation.js";
import { NARROW, revealTop } from "./reveal.js";
import { showTab, startTabs, TABS } from "./tabs.js";

/** What resolves a text: a server, or the browser itself. */
export type Backend = (
  source: Source,
  signal: AbortSignal,
  onProgress: (task: string, share?: number) => void,
) => Promise<View>;

function say(kind: "notice" | "failure", messages: string[]): void {
  byId("messages").replaceChildren(...messages.map((message) => make("p", kind, inPlainWords(message))));
}

function showProgress(task: string, share?: number): void {
  byId("task").textContent = share === undefined ? `${task}…` : `${task}: ${Math.floor(100 * share)}%`;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = share;
}

function show(view: View): void {
  for (const name of TABS) all(".content", byId(name))[0].innerHTML = view[name];
  showDownloads(view.downloads);
  byId("summary").textContent = view.summary;
  byId("view").hidden = false;
  say("notice", view.notices);
  showTab();
}

function isSame({ content, ...choices }: Source, { content: other, ...otherChoices }: Source): boolean {
  return content === other && JSON.stringify(choices) === JSON.stringify(otherChoices);
}

/** A character leads to its mention nearest after the reader's place, and a bar of the chart to the first one there. */
function pickCharacter({ target }: Event): void {
  const card = closest(target, "button[data-e]");
  if (!card) return;
  showTab("chains");
  const article = byId(closest(card, "section")?.dataset.article as string);
  const [item] = all(`.entity[data-e="${card.dataset.e}"]`, article);
  const [chain, at] = [chainAt(item), closest(target, "[data-at]")?.dataset.at];
  if (chain && at) goTo(chain, Number(at));
  else visit(item, closest(lastVisited() ?? null, `#${article.id} p`) ?? all(".text p", article)[0]);
}

export function startHome(backend: Backend): void {
  const form = byId<HTMLFormElement>("form");
  /** That whose result is shown. */
  let shown: Source | undefined;
  let running: AbortController | undefined;
  const cast = startCast(markStale);
  const readEditor = startEditor({
    changed: markStale,
    opened: () => form.requestSubmit(),
    failed: (message) => say("failure", [message]),
  });

  const read = (): Source => ({ ...readEditor(), cast: cast.read() });

  function markStale(): void {
    const stale = shown !== undefined && !isSame(shown, read());
    byId("stale").hidden = !stale || running !== undefined;
    byId("view").classList.toggle("stale", stale);
  }

  async function resolve(): Promise<void> {
    running?.abort();
    const run = new AbortController();
    running = run;
    const source = read();
    say("notice", []);
    markStale();
    showProgress("Resolving");
    byId("working").hidden = false;
    // The keys now walk the result, and a phone puts its keyboard away.
    byId("result").focus({ preventScroll: true });
    byId("working").scrollIntoView({ block: "nearest" });
    try {
      const view = await backend(source, run.signal, (task, share) => run.signal.aborted || showProgress(task, share));
      show(view);
      cast.offer(view.names);
      shown = source;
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
  byId("characters").addEventListener("click", pickCharacter);
  startTabs();
  startNavigation();
}
