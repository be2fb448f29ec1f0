import { decodeAll } from "../../core/decoding.js";
import { UdcorefError } from "../../core/errors.js";
import { formatOfName } from "../../text/sources/formats.js";
import { tellFormat } from "../../text/sources/sniffing.js";
import { directionOf } from "../html/direction.js";
import { PACKED } from "../html/format-names.js";
import type { PageFormat, Source } from "../html/source.js";
import { byId } from "./dom.js";
import { keep, recall } from "./session.js";

/** In megabytes. A text field grows sluggish long before the model's own limit. Pictures make most of a packed file. */
const LARGEST = { text: 10, packed: 200 };
const EXAMPLE = `Ines Varga had run the ferry for eleven years when her nephew Paul came to stay. He brought a grey cat, \
and it slept in the engine room all day.

“I have never seen the river,” Paul said.

“You will learn,” said Ines. She handed him a rope, and he tied it to the rail. In the evening two tourists came \
aboard. They asked whether the ferry was always so slow, and Ines told them to enjoy the view.`;

/** All that the form holds. An empty format or language is the automatic one. */
interface Draft {
  text: string;
  format: string;
  language: string;
  file?: string;
  /** The file's, as long as its text is not edited. They keep its line ends, and are all there is of a packed file. */
  bytes?: Uint8Array;
  /** Whether the reader has typed or pasted here, so that the text may exist nowhere else. */
  isOwn?: boolean;
}

interface Listener {
  changed(): void;
  /** A whole text has been put in at once. */
  opened(): void;
  failed(message: string): void;
}

/** The text field, which takes files too, outlasts a reload, and loses nothing typed. Gives a function that reads it. */
export function startEditor(listener: Listener): () => Source {
  const [field, picker] = [byId<HTMLTextAreaElement>("text"), byId<HTMLInputElement>("file")];
  const menus = { format: byId<HTMLSelectElement>("format"), language: byId<HTMLSelectElement>("language") };
  const empty: Draft = { text: "", format: "", language: "" };
  /** `earlier` has the reader's own texts that a file or the example has pushed aside, the latest last. */
  const { earlier, current } = recall<{ earlier: Draft[]; current: Draft }>("drafts") ?? {
    earlier: [],
    current: empty,
  };
  let draft = current;
  /** The field's text just after a file or the example was put in. Until it is that again, undoing is the field's own. */
  let opened: string | undefined;

  function put(next: Draft): void {
    draft = next;
    const isPacked = draft.bytes !== undefined && draft.text === "";
    Object.assign(field, { value: draft.text, dir: directionOf(draft.text), hidden: isPacked, required: !isPacked });
    opened = draft.isOwn ? undefined : field.value;
    menus.format.value = draft.format;
    menus.language.value = draft.language;
    byId("attached").hidden = !isPacked;
    byId("attached-name").textContent = draft.file ?? "";
    byId("undo").hidden = earlier.length === 0;
  }

  function open(next: Partial<Draft>): void {
    if (draft.isOwn && draft.text.trim()) earlier.push(draft);
    put({ ...empty, ...next });
    listener.changed();
    listener.opened();
  }

  function bringBack(): void {
    const previous = earlier.pop() ?? empty;
    if (draft.isOwn && draft.text.trim()) earlier.unshift(draft);
    put({ ...previous });
    field.focus();
    listener.changed();
  }

  async function openFile(files: File[]): Promise<void> {
    if (files.length > 1) return listener.failed("Only one file can be open at a time. Drop them one by one.");
    if (files.length === 0) return;
    // A format that was chosen for another text does not hold for this one.
    const choices = { language: draft.language, format: draft.text || draft.bytes ? "" : draft.format };
    await draftOf(files[0]).then(
      (read) => open({ ...choices, ...read }),
      (error) =>
        listener.failed(
          error instanceof UdcorefError ? error.message : `${files[0].name} cannot be read. Open a file, not a folder.`,
        ),
    );
  }

  field.addEventListener("input", () => {
    draft = { ...draft, text: field.value, bytes: undefined, isOwn: true };
    field.dir = directionOf(field.value);
    listener.changed();
  });
  // Once the file's text is replaced as a whole, its name no longer holds.
  field.addEventListener("beforeinput", () => {
    if (field.selectionEnd - field.selectionStart === field.value.length) draft.file = undefined;
  });
  for (const name of ["format", "language"] as const) {
    menus[name].addEventListener("change", () => {
      draft = { ...draft, [name]: menus[name].value };
      listener.changed();
    });
  }
  // A field forgets its own history when a script fills it.
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || earlier.length === 0 || field.value !== opened) return;
    event.preventDefault();
    bringBack();
  });
  for (const id of ["undo", "detach"]) byId(id).addEventListener("click", bringBack);
  byId("example").addEventListener("click", () => open({ text: EXAMPLE }));
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await openFile([...(picker.files ?? [])]);
    picker.value = "";
  });
  for (const name of ["dragover", "drop"] as const) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "drop") void openFile([...event.dataTransfer.files]);
    });
  }

  /** Gives false if something typed would be lost. A file can be opened again. */
  function save(): boolean {
    const drafts = [{ ...(field.hidden ? empty : draft), bytes: undefined }, ...(draft.isOwn ? [] : [empty])];
    return drafts.some((current) => keep("drafts", { earlier, current })) || (!draft.isOwn && earlier.length === 0);
  }
  addEventListener("beforeunload", (event) => save() || event.preventDefault());
  addEventListener("visibilitychange", save);
  // Something may have been typed before this script ran.
  put(field.value && !draft.text ? { ...empty, text: field.value, isOwn: true } : draft);

  return () => ({
    content: draft.bytes ?? draft.text,
    file: draft.file,
    format: (draft.format as PageFormat) || undefined,
    language: draft.language || undefined,
  });
}

async function draftOf(chosen: File): Promise<Partial<Draft>> {
  const file = chosen.name;
  const head = new Uint8Array(await chosen.slice(0, 5000).arrayBuffer());
  let [format, refusal]: [string?, unknown?] = [];
  try {
    format = tellFormat(file, head);
  } catch (error) {
    // CoNLL-U is refused here, and so is a table. Both are text, so the reader can still choose their format.
    refusal = error;
  }
  const isPacked = PACKED.includes(format ?? "");
  const limit = isPacked ? LARGEST.packed : LARGEST.text;
  if (chosen.size > 1e6 * limit)
    throw refusal ?? new UdcorefError(`it is larger than ${limit} MB. Open it in parts.`, { file });
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  if (isPacked) return { file, bytes, format };
  const text = await decodeAll(bytes, { file, isMarkup: formatOfName(file) === "html" }).catch((error) =>
    Promise.reject(refusal ?? error),
  );
  if (!text.trim()) throw new UdcorefError("it is empty.", { file });
  return { file, bytes, text };
}
