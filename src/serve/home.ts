import { BASE_STYLE } from "../formats/html/style.js";

/** A form that shows, in a frame, the page that `POST /resolve?output=html` makes of a text. */
export const HOME_PAGE = `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,"><title>udcoref</title>
<style>${BASE_STYLE}
body { display: flex; flex-direction: column; height: 100vh; padding-bottom: 0 }
textarea { display: block; width: 100%; margin: .4rem 0 .8rem; padding: .7rem .9rem; border: 1px solid var(--rule);
  border-radius: 10px; background: var(--panel); color: inherit; font: inherit; resize: vertical }
label, output { color: var(--faint) }
button { margin-inline-end: 1rem; padding: .45rem 1.2rem; border: 0; border-radius: 8px; background: var(--accent);
  color: var(--paper); font: inherit; font-weight: 600; cursor: pointer }
button:disabled { opacity: .5 }
iframe { flex: 1; min-height: 16rem; margin: .5rem -2rem 0; border: 0 }
</style></head><body>
<h1>udcoref</h1>
<form><label for="text">Paste text or CoNLL-U. Ctrl+Enter resolves it.</label>
<textarea id="text" rows="7" dir="auto" required autofocus></textarea>
<button>Resolve</button><output role="status"></output></form>
<iframe title="The chains" sandbox="allow-scripts"></iframe>
<script>
const [form, text, button, message, frame] = ["form", "textarea", "button", "output", "iframe"].map((name) => document.querySelector(name));
text.onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) ? button.click() : true;
form.onsubmit = async (event) => {
  event.preventDefault();
  button.disabled = true;
  message.value = "Resolving…";
  try {
    const input = /^1(\\t[^\\t\\n]*){9}$/m.test(text.value) ? "conllu" : "text";
    const response = await fetch("resolve?output=html&input=" + input, { method: "POST", body: text.value });
    frame.srcdoc = response.ok ? await response.text() : "";
    message.value = response.ok ? "" : (await response.json()).error;
  } catch {
    message.value = "The server does not answer. See if it is still running.";
  }
  button.disabled = false;
};
</script></body></html>
`;
