import type { Faults } from "../faults.js";

/** A line of the header: a kind of annotation, and the columns that it takes. */
export interface Layer {
  kind: "SP" | "CH" | "RL";
  name: string;
  features: string[];
  /** Its first column. */
  column: number;
}

/** A line of a token or of a part of one. */
export interface Row {
  id: string;
  start: number;
  end: number;
  cells: string[];
  line: number;
}

export const shortName = ({ name }: Layer) => name.slice(name.lastIndexOf(".") + 1);

/** The layer that was asked for, or else one named for coreference, or the only chain or custom relation layer. */
export function chooseLayer(layers: Layer[], wanted: string | undefined, faults: Faults): Layer | undefined {
  const linking = layers.filter(({ kind }) => kind !== "SP");
  const choices = wanted
    ? [
        linking.filter((layer) =>
          [layer.name, shortName(layer)].some((own) => own.toLowerCase() === wanted.toLowerCase()),
        ),
      ]
    : [
        linking.filter((layer) => /coref|anaph/i.test(shortName(layer))),
        linking.filter(({ kind }) => kind === "CH"),
        linking.filter((layer) => shortName(layer) !== "Dependency"),
      ];
  const found = choices.find(({ length }) => length > 0) ?? [];
  if (found.length === 1) return found[0];
  const names = linking.map(shortName).join(", ") || "none";
  if (wanted) faults.fail(`it has no chain or relation layer ${wanted}. Give layer= one of its own: ${names}.`, 1);
  if (found.length > 1) faults.fail(`several layers may hold the coreference: ${names}. Name one with layer=.`, 1);
  faults.warn("it has no layer of chains or relations, and so no coreference.", 1);
  return undefined;
}
