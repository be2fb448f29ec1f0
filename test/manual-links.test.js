import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import t from "tap";
import { root } from "./support/shell.js";

const pagesIn = (folder, recursive) =>
  readdirSync(join(root, folder), { recursive })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/^```.*?^```$/gms, "");

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

t.test("every link in the manual leads to a file, and to a heading in it", async (t) => {
  const broken = [...pagesIn("."), ...pagesIn("docs"), ...pagesIn("models", true)].flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!\w+:)([\w./-]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  t.strictSame(broken, []);
});

t.test("the README leads to every page of the manual", async (t) => {
  const readme = proseOf("README.md");
  t.strictSame(
    pagesIn("docs").filter((page) => !readme.includes(`](${page}`)),
    [],
  );
});
