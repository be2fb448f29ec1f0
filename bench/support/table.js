/** Prints the head of a Markdown table, and returns a function that prints a row as soon as it is measured. */
export function table(...headings) {
  const row = (...cells) => console.log(`| ${headings.map((_, index) => cells[index] ?? "").join(" | ")} |`);
  row(...headings);
  row(...headings.map(() => "---"));
  return row;
}

/** A figure with three significant digits, or all of its whole ones, and its unit. Nothing for what was not measured. */
export function figure(value, unit = "") {
  if (value === undefined) return "";
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString("en", digits)} ${unit}`.trim();
}
