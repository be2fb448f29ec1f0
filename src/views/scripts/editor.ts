import { directionOf } from "../html/direction.js";
import type { Pasted } from "../html/view.js";
import { byId } from "./dom.js";

/** In bytes. A text field grows sluggish long before the model's own limit. */
const LARGEST_FILE = 10_000_000;
const KEY = `udcoref ${location.pathname}`;
const EXAMPLE = `Ines Varga had run the ferry for eleven years when her nephew Paul came to stay. He brought a grey cat, \
and it slept in the engine room all day.

“I have never seen the river,” Paul said.

“You will learn,” said Ines. She handed him a rope, and he tied it to the rail. In the evening two tourists came \
aboard. They asked whether the ferry was always so slow, and Ines told them to enjoy the view.`;

interface Listener {
  changed(): void;
  /** A whole text has been put in at once. */
  opened(): void;
  failed(message: string): void;
}

/** The text field, which takes files too and outlasts a reload. Gives a function that reads it. */
export function startEditor(listener: Listener): () => Pasted {
  const [field, picker] = [byId<HTMLTextAreaElement>("text"), byId<HTMLInputElement>("file")];
  let file: string | undefined;
  const read = () => ({ text: field.value, file });

  function put(pasted: Pasted): void {
    field.value = pasted.text;
    file = pasted.file;
    field.dir = directionOf(field.value);
  }

  function open(pasted: Pasted): void {
    put(pasted);
    listener.changed();
    listener.opened();
  }

  async function openFile([chosen]: Iterable<File>): Promise<void> {
    if (!chosen) return;
    if (chosen.size > LARGEST_FILE) return listener.failed(`${chosen.name} is larger than 10 MB. Open it in parts.`);
    try {
      open({ text: new TextDecoder("utf-8", { fatal: true }).decode(await chosen.arrayBuffer()), file: chosen.name });
    } catch {
      listener.failed(`${chosen.name} is not text in UTF-8. Save it as that, or paste its text.`);
    }
  }

  field.addEventListener("input", () => {
    field.dir = directionOf(field.value);
    listener.changed();
  });
  // Once the file's text is replaced as a whole, its name and its format no longer hold.
  field.addEventListener("beforeinput", () => {
    if (field.selectionEnd - field.selectionStart === field.value.length) file = undefined;
  });
  byId("example").addEventListener("click", () => open({ text: EXAMPLE }));
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await openFile(picker.files ?? []);
    picker.value = "";
  });
  for (const name of ["dragover", "drop"] as const) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "drop") void openFile(event.dataTransfer.files);
    });
  }

  // The session's storage ends with the tab, so a private text does not stay on the machine. It may be barred or full.
  try {
    const kept = sessionStorage.getItem(KEY);
    if (kept) put(JSON.parse(kept));
  } catch {}
  addEventListener("beforeunload", (event) => keep(read()) || event.preventDefault());
  addEventListener("visibilitychange", () => keep(read()));
  return read;
}

/** Gives false if the text would be lost. */
function keep(pasted: Pasted): boolean {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(pasted));
    return true;
  } catch {
    return pasted.text === "";
  }
}
