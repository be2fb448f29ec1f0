/** Messages are written for the command line. A page's reader has menus, and cannot give options or start servers. */

const REWORDINGS: [RegExp, string][] = [
  [/(?:Give the reader its encoding|If it is UTF-16, convert).*/s, "Save it as UTF-8, or paste its text."],
  [/Give format=text/, "Choose Plain text under Format"],
  [/give format=text/, "choose Plain text under Format"],
  [/give format=html/, "choose HTML under Format"],
  [/, such as one a line with format=lines/, ""],
  [
    /There are lists for [^;:]*; if the text is in one of these, name it with language=/,
    "If the language was mistaken, choose it under Language",
  ],
  [/There are lists for [^;:]*: name one with language=/, "Choose it under Language"],
  [/ It was in [^.]*\./, ""],
  [/^The body is larger than ([\d,]+ bytes).*/s, "This server takes at most $1. Resolve the text in parts."],
  [/^The queue is full.*/s, "The server is busy. Try again shortly."],
  [
    /^\S+ is not text, so a string cannot hold it.*/s,
    "Typed text cannot have this format. Choose another under Format, or open the file.",
  ],
  [/Lower segment=.*/s, "Close other tabs, or resolve the text in parts."],
];

/** An option, as in `encoding=`, or a flag. */
const OPTION = /\b[a-z_]+=|(?:^|\s)--?[a-z]/;

export function inPlainWords(message: string): string {
  const reworded = REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
  const [cause, ...remedies] = reworded.split(/(?<=\.) (?=[A-Z])/);
  return [cause, ...remedies.filter((sentence) => !OPTION.test(sentence))].join(" ");
}
