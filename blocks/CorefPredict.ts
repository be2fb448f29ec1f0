import { castFileParameter, readCast } from "../src/library/cast-file.js";
import { openPredictor } from "../src/library/predictor.js";
import { modelParameters } from "../src/model/parameters.js";
import { peopleParameters } from "../src/people/parameters.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const CorefPredict = defineBlock({
  name: "CorefPredict",
  description:
    "Finds mentions and links them into entities.\n\n" +
    "It replaces any coreference in the input. The model never sees that coreference, but Evaluate and WriteHTML can use it as the gold.",
  scope: "document",
  parameters: { ...modelParameters, ...peopleParameters, cast: castFileParameter },

  async fingerprint(options, context) {
    const [{ readManifest }, { locateModel }] = await Promise.all([
      import("../src/model/store/folder.js"),
      import("../src/model/store/locate.js"),
    ]);
    const { createHash } = await import("node:crypto");
    const manifests = await Promise.all(
      options.model.map(async (name) => readManifest(await locateModel(name, context))),
    );
    const cast = options.cast === undefined ? "" : JSON.stringify(await readCast(options.cast));
    return createHash("sha256").update(JSON.stringify(manifests)).update(cast).digest("hex");
  },

  async start(options, context) {
    const { loadModel } = await import("../src/model/store/load.js");
    const cast = options.cast === undefined ? undefined : await readCast(options.cast, context);
    return openPredictor({ ...options, cast }, (settings) => loadModel(options.model, settings, context));
  },

  capacity: (predictor) => predictor.capacity,
  process: (document, predictor, { requested, signal }) => predictor.predict([document], requested, signal),
  dispose: (predictor) => predictor.dispose(),
});
