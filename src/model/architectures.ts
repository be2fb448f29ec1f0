import type { Member, PredictOptions, Predictor } from "./common/predictor.js";

type Architecture = { createPredictor(members: Member[], options: PredictOptions): Predictor };

export const architectures: Record<string, () => Promise<Architecture>> = {
  corpipe: () => import("./corpipe/predictor.js"),
  "entity-ranking": () => import("./entity-ranking/predictor.js"),
};
