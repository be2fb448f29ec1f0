import { Catalogue } from "../src/pipeline/blocks/catalogue.js";
import { loaders } from "./loaders.js";

/** Our blocks' names in Udapi. */
const UDAPI_NAMES: Record<string, string[]> = {
  ReadCoNLLU: ["read.Conllu"],
  ReadCoNLL2012: ["read.Conll2012"],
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
  WriteCoNLLU: ["write.Conllu"],
};

/** Every block that we ship, with its other names. */
export const aliases = Object.fromEntries(Object.keys(loaders).map((name) => [name, UDAPI_NAMES[name] ?? []]));

/** A catalogue of our blocks, and of those of some plug-ins. */
export async function createCatalogue(plugins: string[] = []): Promise<Catalogue> {
  const catalogue = new Catalogue(aliases, loaders);
  for (const plugin of plugins) await catalogue.addPlugin(plugin);
  return catalogue;
}
