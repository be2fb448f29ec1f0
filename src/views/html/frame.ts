import type { Assets } from "./assets.js";

/**
 * What stands before and after the body of a page whose style and script are inside it.
 * Its own words are English, whatever the language of the text that it shows.
 * @param allowed The directives of its Content-Security-Policy, which otherwise lets it fetch and run nothing else.
 */
export function frame(
  { title, language = "en" }: { title: string; language?: string },
  { style, script, hash }: Assets,
  ...allowed: string[]
): [string, string] {
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    `script-src '${hash}'`,
    "img-src data:",
    ...allowed,
  ];
  return [
    `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"><link rel="icon" href="data:,">
<title>${title}</title><style>${style}</style></head><body lang="en">\n`,
    `<script type="module">${script}</script></body></html>\n`,
  ];
}
