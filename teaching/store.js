// Copies a model folder that teach.py wrote, with its weights in int8 and its files' digests in model.json.
import { cp } from "node:fs/promises";
import { readModel, writeModel } from "../dist/src/model/store/folder.js";

const [from, to] = process.argv.slice(2);
if (!to) {
  console.error("usage: node teaching/store.js WORK/out/NAME models/NAME");
  process.exit(2);
}
const { manifest, weights } = await readModel(from);
await cp(from, to, { recursive: true });
await writeModel(to, manifest, weights, "I8");
