/** A side task: the word vectors must also tell what the training data says of each word. It costs nothing in prediction. */
import type * as TF from "@tensorflow/tfjs-core";
import type { Node } from "../../core/node.js";
import type { Run } from "../../model/backends/tfjs/gradients.js";
import type { TensorFlow } from "../../model/backends/tfjs/parameters.js";
import type { Passage } from "../../model/common/items.js";
import { AGREEMENT, morphology } from "../../model/corpipe/words.js";
import type { Dense } from "../../model/nn/weights.js";
import { SIDE } from "../dataset.js";
import { softmaxLoss } from "../losses.js";
import type { Gold } from "./gold.js";

/** Each task knows its most frequent labels. */
const LABELS = 64;

const given = (value: string) => (value === "_" || value === "-" ? undefined : value);

const TASKS: Record<string, (word: Node, types: Map<Node, string | undefined>) => string | undefined> = {
  partOfSpeech: ({ upos, xpos }) => given(upos) ?? given(xpos),
  relation: ({ upos, deprel, head, ord }) =>
    given(head) &&
    `${given(upos) ? deprel.split(":")[0] : Math.min(Math.abs(Number(head) - ord), 3)} ${Number(head) > ord}`,
  agreement: (word) => given(word.upos) && morphology(word, AGREEMENT),
  entityType: (word, types) => types.get(word) || undefined,
};

export function sideTask(tf: TensorFlow, golds: Gold[], weight: number) {
  const labelsOf = ({ text, spans }: Gold, task: string) => {
    const types = new Map(spans.map(({ source, head }) => [text.items[head], source?.entity.type]));
    return text.items.map((item) => TASKS[task](item, types));
  };
  const targets = new Map(golds.map((gold) => [gold, new Map<string, Int8Array>()]));
  for (const task in TASKS) {
    const labels = golds.map((gold) => labelsOf(gold, task));
    const counts = new Map<string, number>();
    for (const label of labels.flat()) if (label !== undefined) counts.set(label, (counts.get(label) ?? 0) + 1);
    const known = new Map<string | undefined, number>(
      [...counts]
        .sort((a, b) => b[1] - a[1])
        .slice(0, LABELS)
        .map(([label], i) => [label, i]),
    );
    golds.forEach((gold, i) => {
      if (labels[i].some((label) => known.has(label)))
        targets.get(gold)?.set(
          task,
          Int8Array.from(labels[i], (label) => known.get(label) ?? -1),
        );
    });
  }

  /** `rows` start with the vectors of the passage's items. */
  return (run: Run, gold: Gold, { from, start, end }: Passage, rows: Dense): TF.Tensor | undefined => {
    const losses = [...(targets.get(gold) ?? [])].map(([task, labels]) => {
      const { scores } = run((ops) => ({ scores: ops.linear(ops.floats("rows", 2), SIDE + task, LABELS) }), { rows });
      const label = (item: number) => (item >= start && item < end && labels[item] >= 0 ? [labels[item]] : []);
      return softmaxLoss(tf, scores, { targets: (row) => label(from + row), weight });
    });
    return losses.length ? losses.reduce((sum, loss) => tf.add(sum, loss)) : undefined;
  };
}
