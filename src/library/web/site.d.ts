/** scripts/bundle-pages.js makes this module: the parts of the site that `udcoref demo` writes. */
import type { Assets } from "../../views/html/assets.js";

export const DEMO: Assets;
/** By file name: `worker.js`, which is demo-worker.ts, and the parts that it loads, some only when a format needs them. */
export const SCRIPTS: Record<string, string>;
/** The service worker, without its list of files. */
export const OFFLINE: string;
