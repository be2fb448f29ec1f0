/** The script of the demo's worker, which also draws the result, so that a book does not hold up the page. */
import { type Pasted, viewOfPasted } from "../../views/html/view.js";
import { host } from "./host.js";

host((model) => ({
  view: (pasted: Pasted, { signal, onProgress }) =>
    viewOfPasted(pasted, (documents) => model.predict(documents, signal), onProgress),
}));
