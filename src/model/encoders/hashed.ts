import { hash } from "../../core/hash.js";
import type { Random } from "../../core/random.js";
import type { Feeds, Ops, Tensor } from "../nn/ops.js";

/** The size of the one table in which all features of all words are looked up. */
export interface HashedSpec {
  rows: number;
  width: number;
}

/** The lower-case form, the shape, prefixes of 2 and 4 letters, and suffixes of 1 to 4. */
const FEATURES = 8;
/** Training hides the form more often than the rest, so that unknown words are understood too. */
const DROP = { form: 0.25, other: 0.1 };
const CACHED_FORMS = 100_000;

const cache = new Map<string, number[]>();

function featuresOf(form: string): number[] {
  let features = cache.get(form);
  if (!features) {
    const lower = plainForm(form);
    const shape = form
      .slice(0, 32)
      .replace(/\p{Ll}|\p{Lo}/gu, "x")
      .replace(/\p{Lu}/gu, "X")
      .replace(/\p{Nd}/gu, "0")
      .replace(/(.)\1{2,}/gu, "$1$1");
    const affixes = [
      lower.slice(0, 2),
      lower.slice(0, 4),
      lower.slice(-1),
      lower.slice(-2),
      lower.slice(-3),
      lower.slice(-4),
    ];
    features = [lower, shape, ...affixes].map(hash);
    if (cache.size >= CACHED_FORMS) cache.clear();
    cache.set(form, features);
  }
  return features;
}

/** In lower case, composed, and with straight apostrophes: however a word was typed, it is the same word. */
export function plainForm(form: string): string {
  return form.normalize().toLowerCase().replaceAll("’", "'");
}

export function hashedWidth({ width }: HashedSpec): number {
  return FEATURES * width;
}

export function hashedFeeds(forms: string[], { rows }: HashedSpec, random?: Random): Feeds {
  const ids = new Int32Array(forms.length * FEATURES);
  const present = new Float32Array(ids.length);
  forms.forEach((form, word) => {
    featuresOf(form).forEach((feature, i) => {
      if (random && random.next() < (i ? DROP.other : DROP.form)) return;
      ids[word * FEATURES + i] = feature % rows;
      present[word * FEATURES + i] = 1;
    });
  });
  return { features: { data: ids, shape: [ids.length] }, present: { data: present, shape: [ids.length, 1] } };
}

export function hashedGraph(ops: Ops, spec: HashedSpec): Tensor {
  // Rows start near zero, so that a feature never seen in training looks like a hidden one.
  const rows = ops.rows("features", 1, "hashed.table", [spec.rows, spec.width], { deviation: 0.01 });
  return ops.reshape(ops.mul(rows, ops.floats("present", 2)), [-1, hashedWidth(spec)]); // [words, 8 x width]
}
