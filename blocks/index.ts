import { Catalogue } from "../src/pipeline/catalogue.js";

/** Every block that we ship, with its names in Udapi. Each lives in the file of its name, and loads when first used. */
export const aliases: Readonly<Record<string, readonly string[]>> = {
  ReadCoNLLU: ["read.Conllu"],
  ReadCoNLL2012: ["read.Conll2012"],
  ReadJSONL: [],
  ReadText: [],
  Tokenize: [],
  CorefPredict: [],
  CorefTrain: [],
  MoveHead: ["corefud.MoveHead"],
  MergeSameSpan: ["corefud.MergeSameSpan"],
  FixInterleaved: ["corefud.FixInterleaved"],
  IndexClusters: ["corefud.IndexClusters"],
  Delete: ["corefud.Delete"],
  RemoveMisc: ["corefud.RemoveMisc"],
  SingleParent: ["corefud.SingleParent"],
  FixEntityAcrossNewdoc: ["corefud.FixEntityAcrossNewdoc"],
  Load: ["corefud.Load"],
  Stats: ["corefud.Stats"],
  PrintMentions: ["corefud.PrintMentions"],
  Wc: ["util.Wc"],
  Eval: ["util.Eval"],
  Transfer: [],
  Validate: [],
  Repair: [],
  Evaluate: [],
  WriteCoNLLU: ["write.Conllu"],
  WriteCoNLL2012: [],
  WriteJSONL: [],
  WriteJSON: [],
  WriteResolved: [],
  WriteTerminal: [],
  WriteHTML: [],
};

/** A catalogue of our blocks, to which a run may add its plug-ins. */
export function createCatalogue(): Catalogue {
  return new Catalogue(aliases, import.meta.url);
}
