/** Finds what a site generator or a program will replace in a text. */
import { type Extent, ordered, overlapping, type Structure } from "../../core/structure.js";

/** No tag holds a blank line, or the start of another. */
const tag = (open: string, close: string) => String.raw`${open}(?:(?!${open}|\n[ \t\r]{0,9}\n)[^]){0,2000}?${close}`;

/** Jinja, Liquid, Handlebars, Hugo, ERB and JavaScript. */
const TAGS = [
  tag(String.raw`\{\{\{?`, String.raw`\}\}\}?`),
  tag(String.raw`\{%`, String.raw`%\}`),
  tag(String.raw`\{#`, String.raw`#\}`),
  tag("<%", "%>"),
  tag(String.raw`\$\{`, String.raw`\}`),
];
/** Their words may be prose, but they name something: a wiki's page, a placeholder, an anchor or a shortcode. */
const NAMES = [
  String.raw`\[\[[^[\]\n]{1,300}\]\]`,
  String.raw`\{[#./:]?[\w$*](?:[^{}\s]{0,80}|[^{}\n]{0,200}[=(*][^{}\n]{0,200})\}`,
  String.raw`\[[a-z][\w-]{0,40} [\w-]{1,40}=[^[\]\n]{1,500}\]`,
];
const TAG_OR_NAME = new RegExp(`(${TAGS.join("|")})|${NAMES.join("|")}`, "g");

/** A tag that stands for a value, as a word does. */
const VALUE = /^(?:\{\{\{?|\$\{|<%=)\s*(?!else|end)[\w.$@]+\s*(?:\|[^}]*)?[%}]/;
/** What stands between such a tag and its end is code. */
const CODE_TAG = /^\{(?:%-?|\{[<%])\s*(highlight|code|codeblock|comment|mermaid|math|katex)\b/;
const LONGEST_CODE = 20_000;

/** @param isText Whether a reader sees the character at an offset: braces in a script start no tag. */
export function addTemplateTags(source: string, structure: Structure, isText = (_at: number) => true): Structure {
  const found = { verbatim: [] as Extent[], skipped: [] as Extent[], code: [] as Extent[] };
  const pattern = new RegExp(TAG_OR_NAME);
  for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
    const { 0: written, 1: isTag, index: start } = match;
    if (!isText(start) || overlapping(structure.verbatim, [start, start]).length > 0) {
      pattern.lastIndex = start + 1;
      continue;
    }
    const [, name] = CODE_TAG.exec(written) ?? [];
    if (name) {
      const rest = source.slice(pattern.lastIndex, pattern.lastIndex + LONGEST_CODE);
      const closing = new RegExp(String.raw`(?:end|/\s*)${name}\s*[->%]*\}+`).exec(rest);
      if (closing) pattern.lastIndex += closing.index + closing[0].length;
    }
    const extent = { start, end: pattern.lastIndex };
    found.verbatim.push(extent);
    if (isTag) (VALUE.test(written) ? found.code : found.skipped).push(extent);
  }
  if (found.verbatim.length === 0) return structure;
  return ordered({
    ...structure,
    verbatim: structure.verbatim.concat(found.verbatim),
    skipped: structure.skipped.concat(found.skipped),
    code: structure.code.concat(found.code),
  });
}
