/** The script of the demo's worker, which also draws the result, so that a book does not hold up the page. */
import { type Pasted, readPasted, viewOf } from "../../views/html/view.js";
import { host } from "./host.js";

host((queue) => ({
  view: async (pasted: Pasted, call) => viewOf(await queue.run(() => readPasted(pasted), call)),
}));
