import type { Download } from "../html/downloads.js";
import { all, make } from "./dom.js";

/** In milliseconds, for which a button says that it has copied, and a saved file's address stays valid. */
const [NOTICE, SAVING] = [2000, 60_000];

export function save(file: string, text: string): void {
  // Excel knows UTF-8 only by a byte order mark.
  const blob = new Blob([file.endsWith(".csv") ? "\ufeff" : "", text], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING);
}

async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A server on the local network has no https, and so its page has only the older way.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  if (!isCopied) throw new Error("The browser did not copy.");
}

function buttonsFor({ label, file, text }: Download): HTMLElement {
  const [copier, saver] = [make("button", "", "Copy"), make("button", "", "Save")];
  copier.ariaLive = "polite";
  copier.addEventListener("click", async () => {
    copier.textContent = await copy(text).then(
      () => "Copied",
      () => "Not allowed: save it instead",
    );
    setTimeout(() => copier.replaceChildren("Copy"), NOTICE);
  });
  saver.addEventListener("click", () => save(file, text));
  return Object.assign(make("div", "actions", make("span", "", label), copier, saver), {
    role: "group",
    ariaLabel: label,
  });
}

export function showDownloads(downloads: Download[]): void {
  for (const bar of all(".downloads")) {
    bar.replaceChildren(...downloads.filter(({ tab }) => tab === bar.parentElement?.id).map(buttonsFor));
  }
}
