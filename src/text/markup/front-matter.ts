const FRONT_MATTER =
  /^---[ \t]*\n(?<yaml>[\s\S]*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)|^\+\+\+[ \t]*\n[\s\S]*?\n\+\+\+[ \t]*(?:\n|$)/;

/** A key, a comment, an item of a list, or what goes on from the line before. */
const YAML_LINE = /^(?:[\w-]+:(?: |$)|[\s#]|- |$)/;

/** The length of the front matter with which a text starts. Prose between two rules is none. */
export async function frontMatterLength(text: string): Promise<number> {
  const { 0: matter = "", groups } = FRONT_MATTER.exec(text) ?? ([] as unknown as RegExpExecArray);
  const yaml = groups?.yaml;
  if (yaml === undefined) return matter.length;
  // "Marta said: hello" is a mapping too, and so is "Note: it rains" after a blank line.
  if (!(yaml.startsWith("\n") ? /^[a-z_][\w-]*:/m : /^["']?[\p{L}\w.:-]+["']? *:/mu).test(yaml)) return 0;
  const { isMap, parseDocument } = await import("yaml");
  const { contents, errors } = parseDocument(yaml, { uniqueKeys: false });
  // People leave a colon in a title unquoted, and their generators forgive it.
  const isMapping = isMap(contents) && (errors.length === 0 || yaml.split("\n").every((line) => YAML_LINE.test(line)));
  return isMapping ? matter.length : 0;
}
