/** Moves the notes of a Word document to where they are cited. At its end, they would read as part of its last section. */
import { ASSUMED_LANGUAGE, rulesOf } from "../../lang/languages.js";
import { tellLanguage } from "../../lang/tell-language.js";

/** As much of Mammoth's model as is needed. */
interface Part {
  type: string;
  value?: string;
  styleId?: string | null;
  styleName?: string | null;
  children?: Part[];
}

/** The style of a paragraph that holds the blocks of notes. */
export const NOTES = "udcoref notes";

interface WordDocument {
  children: Part[];
  notes: { resolve(reference: Part): { body: Part[] } | null };
}

/** Each note follows the paragraph or the table that cites it and those that continue this, and opens with its mark. */
export function withNotesInPlace(document: WordDocument): WordDocument {
  const numbers = new Map<object, number>();
  const run = (value: string) => ({
    type: "run",
    verticalAlignment: "superscript",
    highlight: null,
    children: [{ type: "text", value }],
  });

  const placed: Part[] = [];
  const waiting: Part[] = [];

  function marked(part: Part): Part {
    if (part.type !== "noteReference") return { ...part, children: part.children?.map(marked) };
    const note = document.notes.resolve(part);
    if (!note) return run("");
    const isNew = !numbers.has(note);
    if (isNew) numbers.set(note, numbers.size + 1);
    const mark = run(`[${numbers.get(note)}]`);
    const opened = (one: Part) => ({ ...one, children: [mark, { type: "text", value: " " }, ...(one.children ?? [])] });
    if (isNew)
      for (const [i, one] of note.body.entries()) waiting.push(i === 0 && one.type === "paragraph" ? opened(one) : one);
    return mark;
  }

  function placeNotes(): void {
    const notes: Part[] = [];
    for (const part of waiting) notes.push(marked(part));
    if (notes.length > 0) placed.push({ type: "paragraph", styleName: NOTES, children: notes });
    waiting.length = 0;
  }

  for (const block of document.children) {
    if (waiting.length > 0 && !continues(block)) placeNotes();
    placed.push(marked(block));
  }
  placeNotes();
  return { ...document, children: placed };
}

const textOf = ({ value, children = [] }: Part): string => value ?? children.map(textOf).join("");

/** Whether a paragraph has "he" or "she" in its first sentence. Across a note, the network is too unsure for it to be replaced. */
function continues(block: Part): boolean {
  if (block.type !== "paragraph" || /^heading/i.test(block.styleName ?? block.styleId ?? "")) return false;
  const text = textOf(block);
  const { pronouns } = rulesOf(tellLanguage(text) ?? ASSUMED_LANGUAGE);
  const words = text.split(/(?<=\p{Ll}{3})\p{STerm}\s/u, 1)[0].match(/\p{L}+/gu) ?? [];
  return words.length === 0 || words.some((word) => /^s?he$/.test(pronouns.personOf(word)?.person ?? ""));
}
