/** scripts/bundle-pages.js makes this module from src/views/scripts. As a module, it follows udcoref into any program's bundle. */

/** Minified, and safe between a page's tags. */
export interface Assets {
  style: string;
  script: string;
  /** By which a Content-Security-Policy admits this script and no other. */
  hash: string;
}

/** Of the page that WriteHTML writes. */
export const REPORT: Assets;
/** Of the page that `udcoref serve` shows. */
export const SERVED: Assets;
