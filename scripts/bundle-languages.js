// Joins the languages' folders into dist's registry. Node takes longer to open their many files than to run them.
import { dirname, posix, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const REGISTRY = fileURLToPath(new URL("../dist/src/lang/registry.js", import.meta.url));

/** What lies outside the folders stays a module of its own, so that there is one copy of it. */
function keepOutside({ kind, path, resolveDir }) {
  if (kind === "entry-point") return undefined;
  const parts = relative(dirname(REGISTRY), resolve(resolveDir, path)).split(sep);
  return /^[a-z]{2,3}$/.test(parts[0]) ? undefined : { path: `./${posix.join(...parts)}`, external: true };
}

await build({
  entryPoints: [REGISTRY],
  outfile: REGISTRY,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  charset: "utf8",
  plugins: [{ name: "outside", setup: (bundler) => bundler.onResolve({ filter: /^\./ }, keepOutside) }],
});
