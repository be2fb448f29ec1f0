import type { Sentence } from "../core/sentence.js";

/** Gives a sentence from a format without comments the ones that CoNLL-U asks for. */
export function describeSentence(sentence: Sentence, id: string, speaker?: string): void {
  sentence.comments.push(`# sent_id = ${id}`);
  if (speaker && speaker !== "-" && speaker !== "_") sentence.comments.push(`# speaker = ${speaker}`);
  sentence.comments.push(`# text = ${sentence.words.map((word) => word.form).join(" ")}`);
}
