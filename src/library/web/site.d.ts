/** scripts/bundle-pages.js makes this module: the parts of the site that `udcoref demo` writes. */
import type { Assets } from "../../views/html/assets.js";

export const DEMO: Assets;
/** The script of demo-worker.ts. */
export const WORKER: string;
/** What that script loads from beside itself: for each name there, the file of onnxruntime-web. */
export const RUNTIME_FILES: Record<string, string>;
