/** The script of the demo's worker, which also draws the result, so that a book does not hold up the page. */
import type { Source } from "../../views/html/source.js";
import { viewOf } from "../../views/html/view.js";
import { host } from "./host.js";

host((queue) => ({
  view: (source: Source, call) => viewOf(source, (read, settings) => queue.run(read, { ...call, ...settings })),
}));
