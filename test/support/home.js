import { readFileSync } from "node:fs";
import { openPage } from "./browser.js";

/** Opens the demo or the server's page. */
export async function openHome(t, browser, url, options) {
  const page = await openPage(t, browser, url, options);
  page.setDefaultTimeout(180_000);
  const field = page.locator("textarea");
  const ended = () => page.locator("#working").waitFor({ state: "hidden" });
  async function start(text) {
    await field.fill(text);
    await page.keyboard.press("Control+Enter");
  }
  async function drop(name, content) {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
        return transfer;
      },
      [name, Buffer.from(content).toString("base64")],
    );
    await field.dispatchEvent("drop", { dataTransfer });
  }
  /** The name and the text of the file that a button saves. */
  async function saved(button) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  }
  const tab = (name) => page.getByRole("tab", { name }).click();
  return { page, field, start, ended, drop, saved, tab, resolve: (text) => start(text).then(ended) };
}
