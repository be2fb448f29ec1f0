/**
 * What a tokenizer does to a word before it looks for subwords. `@huggingface/tokenizers` does most steps. Here are
 * those that it lacks or does otherwise than Transformers, which are also all that XLM-R needs: it is then not loaded.
 */
import { charsmapNormalizer, fromBase64 } from "./charsmap.js";

/** A normalizer or a pre-tokenizer of `tokenizer.json`. */
export interface Step {
  type: string;
  normalizers?: Step[];
  pretokenizers?: Step[];
  precompiled_charsmap?: string | Uint8Array | null;
  [setting: string]: unknown;
}

type Normalize = (text: string) => string;
type Cut = (parts: string[]) => string[];

/** The library, set up with only these parts of a `tokenizer.json`. */
export async function libraryTokenizer(parts: object) {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const rest = { normalizer: null, pre_tokenizer: null, post_processor: null, decoder: null, added_tokens: [] };
  return new Tokenizer({ ...rest, model: { type: "WordPiece", vocab: {} }, ...parts }, {});
}

function chain<Value>(steps: ((value: Value) => Value)[]): (value: Value) => Value {
  return (first) => steps.reduce((value, step) => step(value), first);
}

/** Transformers lowers each letter on its own, so it writes no final sigma. */
const lowerCase: Normalize = (text) => text.replaceAll("Σ", "σ").toLowerCase();

const NMT_SPACES = /[\t\n\f\r\u1680\u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]/g;
const NMT_CONTROLS = /(?![\0\x80-\x8e\x90-\x9e])\p{Cc}/gu;
/** The ideographs beyond the basic plane that BERT sets apart. */
const RARE_IDEOGRAPHS = /[\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/gu;

export async function normalizerOf(step: Step | null | undefined): Promise<Normalize> {
  if (!step || step.type === "Sequence") return chain(await Promise.all((step?.normalizers ?? []).map(normalizerOf)));
  if (step.type === "Precompiled") {
    const map = step.precompiled_charsmap;
    return map?.length ? charsmapNormalizer(typeof map === "string" ? fromBase64(map) : map) : chain([]);
  }
  if (step.type === "Lowercase") return lowerCase;
  if (step.type === "Nmt") return (text) => text.replace(NMT_SPACES, " ").replace(NMT_CONTROLS, "");
  const { normalizer } = await libraryTokenizer({ normalizer: step });
  const steps: Normalize[] = [(text) => normalizer?.normalize(text) ?? text];
  if (step.type !== "BertNormalizer") return steps[0];
  if (step.handle_chinese_chars) steps.unshift((text) => text.replace(RARE_IDEOGRAPHS, " $& "));
  if (step.lowercase) steps.unshift(lowerCase);
  return chain(steps);
}

const WORD_CHARACTER = String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`;

function matches(pattern: RegExp): Cut {
  return (parts) => parts.flatMap((part) => part.match(pattern) ?? []);
}

function markSpaces(step: Step): Cut {
  const mark = String(step.replacement ?? "▁");
  const scheme = step.add_prefix_space === false ? "never" : (step.prepend_scheme ?? "always");
  return (parts) =>
    parts.flatMap((part, index) => {
      const leads = scheme === "always" || (scheme === "first" && index === 0);
      if (leads && part && !part.includes(" ") && !part.includes(mark)) return mark + part;
      const [first, ...others] = part.replaceAll(" ", mark).split(mark);
      const marked = [...(first ? [leads ? mark + first : first] : []), ...others.map((word) => mark + word)];
      return step.split === false ? marked.join("") : marked;
    });
}

export async function preTokenizerOf(step: Step | null | undefined): Promise<Cut> {
  if (!step || step.type === "Sequence")
    return chain(await Promise.all((step?.pretokenizers ?? []).map(preTokenizerOf)));
  if (step.type === "Metaspace") return markSpaces(step);
  if (step.type === "WhitespaceSplit") return matches(/\P{White_Space}+/gu);
  if (step.type === "Whitespace")
    return matches(new RegExp(String.raw`[${WORD_CHARACTER}]+|[^${WORD_CHARACTER}\p{White_Space}]+`, "gu"));
  const { pre_tokenizer } = await libraryTokenizer({ pre_tokenizer: step });
  return (parts) => pre_tokenizer?.pre_tokenize(parts) ?? parts;
}
