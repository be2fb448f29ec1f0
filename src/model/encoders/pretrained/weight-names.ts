import type { Weights } from "../../nn/weights.js";

/** Our name for a tensor of a Transformers checkpoint, whichever head it was saved with. */
export function encoderName(name: string): string {
  const bare = name
    .replace(/^(bert|roberta|rembert|transformer)\./, "")
    .replace(/^encoder\./, "")
    .replace(/^shared\./, "embed_tokens.")
    .replace(/\.gamma$/, ".weight")
    .replace(/\.beta$/, ".bias");
  return `encoder.${bare}`;
}

/** The tensors of `weights` under new names, leaving out those that get none. */
export function renamed(weights: Weights, rename: (name: string) => string | undefined): Weights {
  const sources = new Map<string | undefined, string>(weights.names().map((name) => [rename(name), name]));
  sources.delete(undefined);
  return {
    names: () => [...sources.keys()] as string[],
    shape: (name) => (sources.has(name) ? weights.shape(sources.get(name) as string) : undefined),
    read: (name) => weights.read(sources.get(name) ?? name),
    rows: (name, ids) => weights.rows(sources.get(name) ?? name, ids),
  };
}
