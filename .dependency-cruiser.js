// Which folder may import which. What is not listed is refused. `node` stands for Node's own modules: a folder without
// it also runs in a browser. A folder within another has a line of its own only where it differs.
const MAY_IMPORT = {
  core: [],
  disk: ["node", "core"],
  lang: ["core"],
  text: ["core", "lang"],
  answer: ["core", "lang", "text", "people"],
  formats: ["core", "lang", "text"],
  corpus: ["node", "core", "text", "formats"],
  pipeline: ["node", "core", "disk"],
  "scoring/metrics": ["core", "answer"],
  scoring: ["node", "core", "answer", "formats", "corpus", "pipeline", "scoring/metrics"],

  "model/nn": ["core"],
  "model/encoders": ["core", "model/nn"],
  model: ["core", "lang", "model/nn", "model/encoders"],
  "model/backends/onnx": ["core", "model/nn"],
  "model/backends/onnx-web": ["core", "model/nn", "model/backends/onnx"],
  "model/backends": ["node", "core", "disk", "model/nn", "model/backends/onnx"],
  "model/store": ["node", "core", "disk", "model", "model/nn", "model/encoders", "model/backends"],
  people: ["core", "lang", "text", "model"],
  training: ["node", "core", "disk", "lang", "corpus", "pipeline", "scoring/*", "model/*"],

  views: ["core", "lang", "text", "answer", "formats", "scoring/metrics"],
  "views/scripts": ["core", "text", "views", "library/web"],
  "library/web": ["core", "lang", "text", "answer", "people", "model/*", "views", "library"],
  library: ["node", "core", "disk", "lang", "text", "answer", "people", "model/*", "pipeline", "../blocks"],
  "../blocks": ["node", "*"],
  cli: ["node", "*", "../blocks"],
};

const pathOf = (folder) => (folder.startsWith("../") ? `^${folder.slice(3)}/` : `^src/${folder.replace(/\/?\*$/, "")}`);

/** The files of a folder. Those of a folder within it that has its own line count only for `folder/*`. */
function filesOf(folder) {
  if (folder.endsWith("*")) return { path: pathOf(folder) };
  const inner = Object.keys(MAY_IMPORT).filter((other) => other.startsWith(`${folder}/`));
  const inside = (name) => pathOf(name).replace(/\/?$/, "/");
  return { path: inside(folder), ...(inner.length > 0 && { pathNot: inner.map(inside) }) };
}

export default {
  allowedSeverity: "error",
  allowed: [
    { from: {}, to: { path: "(^|/)node_modules/" } },
    { from: { path: "^src/index\\.ts$" }, to: { path: "^src/" } },
    ...Object.entries(MAY_IMPORT).flatMap(([folder, others]) =>
      [folder, ...others].map((other) => ({
        from: filesOf(folder),
        to: other === "node" ? { dependencyTypes: ["core"] } : filesOf(other),
      })),
    ),
  ],
  forbidden: [
    {
      name: "browser-reaches-node",
      comment: "Nothing that a browser loads may import Node's modules, however many files lie between.",
      severity: "error",
      from: { path: ["^src/library/web/", "^src/views/"] },
      to: { path: "^(?!src/|blocks/|.*node_modules/)", reachable: true },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
      extensions: [".ts", ".d.ts", ".js", ".json"],
    },
  },
};
