import { byId } from "./dom.js";
import { resetNavigation } from "./navigation.js";

export const TABS = ["chains", "characters", "resolved"] as const;

type Tab = (typeof TABS)[number];

let current: Tab = "chains";

export function showTab(chosen = current): void {
  current = chosen;
  for (const name of TABS) {
    byId(name).hidden = name !== chosen;
    Object.assign(byId(`${name}-tab`), { ariaSelected: String(name === chosen), tabIndex: name === chosen ? 0 : -1 });
  }
  byId("status").hidden = chosen !== "chains";
  resetNavigation();
}

export function startTabs(): void {
  for (const name of TABS) byId(`${name}-tab`).addEventListener("click", () => showTab(name));
  byId("tabs").addEventListener("keydown", (event) => {
    const at = TABS.indexOf(current);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    showTab(TABS.at(next));
    byId(`${current}-tab`).focus();
  });
}
