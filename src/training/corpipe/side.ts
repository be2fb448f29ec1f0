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

function labelsOf({ text, spans }: Gold, task: string): (string | undefined)[] {
  const types = new Map(spans.map(({ source, head }) => [text.items[head], source?.entity.type]));
  return text.items.map((item) => TASKS[task](item, types));
}

/** How often the data gives each label of each task. */
export class SideLabels {
  readonly counts = new Map(Object.keys(TASKS).map((task) => [task, new Map<string, number>()]));

  add(gold: Gold): void {
    for (const [task, counts] of this.counts) {
      for (const label of labelsOf(gold, task))
        if (label !== undefined) counts.set(label, (counts.get(label) ?? 0) + 1);
    }
  }
}

export function sideTask(tf: TensorFlow, { counts }: SideLabels, weight: number) {
  const inventories = [...counts].map(([task, labels]) => {
    const commonest = [...labels].sort((a, b) => b[1] - a[1]).slice(0, LABELS);
    return { task, ids: new Map<string | undefined, number>(commonest.map(([label], id) => [label, id])) };
  });
  const cached = new WeakMap<Gold, [task: string, labels: Int8Array][]>();
  function targetsOf(gold: Gold) {
    const targets =
      cached.get(gold) ??
      inventories.flatMap(({ task, ids }): [string, Int8Array][] => {
        const labels = Int8Array.from(labelsOf(gold, task), (label) => ids.get(label) ?? -1);
        return labels.some((id) => id >= 0) ? [[task, labels]] : [];
      });
    cached.set(gold, targets);
    return targets;
  }

  /** `rows` start with the vectors of the passage's items. */
  return (run: Run, gold: Gold, { from, start, end }: Passage, rows: Dense): TF.Tensor | undefined => {
    const losses = targetsOf(gold).map(([task, labels]) => {
      const { scores } = run((ops) => ({ scores: ops.linear(ops.floats("rows", 2), SIDE + task, LABELS) }), { rows });
      const label = (item: number) => (item >= start && item < end && labels[item] >= 0 ? [labels[item]] : []);
      return softmaxLoss(tf, scores, { targets: (row) => label(from + row), weight });
    });
    return losses.length ? losses.reduce((sum, loss) => tf.add(sum, loss)) : undefined;
  };
}
