import type { Extent } from "../../core/structure.js";

/** For each run of such parts with the white space around it, the widest of its gaps, which takes its place. */
export function omissionsOf(text: string, parts: Extent[]): (Extent & { text: string })[] {
  const omissions: (Extent & { text: string })[] = [];
  const width = (gap: string) => (gap ? gap.split("\n").length : 0);
  for (const part of parts) {
    const last = omissions.at(-1);
    let { start, end } = part;
    while (start > (last?.end ?? 0) && /\s/.test(text[start - 1])) start--;
    while (end < text.length && /\s/.test(text[end])) end++;
    const omission = last && last.end >= start ? last : { start, end, text: text.slice(start, part.start) };
    const after = text.slice(part.end, end);
    if (width(after) > width(omission.text)) omission.text = after;
    omission.end = end;
    if (omission !== last) omissions.push(omission);
  }
  return omissions;
}
