// The documents that the weights are fitted to, each with what is known of its mentions and speeches.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { shared, unpacked } from "../../bench/support/data.js";
import { isHeldOut } from "../../bench/support/replacement-sets.js";
import { ReadAny } from "../../dist/blocks/all.js";
import { firstIndex } from "../../dist/src/model/common/items.js";
import { Cast } from "../../dist/src/people/cast.js";
import { parseName } from "../../dist/src/people/person-names.js";
import { add } from "../../dist/src/people/scorer.js";
import { Story } from "../../dist/src/people/story.js";
import { thingNameOf } from "../../dist/src/people/thing-names.js";
import { articles } from "./articles.js";
import { documentOf, draftsOf } from "./drafts.js";
import { NAMELESS } from "./examiner.js";
import { labelAt, passages } from "./passages.js";

/** Train splits that allow commercial use: the file, about how many words of it, and the style to predict in. */
const CORPORA = [
  ["en_litbank-train.conll", Infinity],
  ["en_gum-train.conllu", 40_000, "en_gum"],
  ["fr_litbank-train.conll", 15_000, "fr_litbank"],
  ["nl_openboek-train.conll", 10_000, "nl_openboek"],
  ["de_gerdracor-train.conll", 10_000, "de_gerdracor"],
  ["es_ancora-train.conllu", 15_000, "es_ancora"],
  ["no_bokmaalnarc-train.conllu", 15_000, "no_bokmaalnarc"],
  ["ko_koconovel-train.conll", 5_000, "ko_koconovel"],
  ["more/ru_rucor-train.conll", 15_000],
  ["more/da_cdt-train.conllu", 10_000],
  ["more/sl_senticoref-train.conll", 0],
  ["no_nynorsknarc-train.conllu", 0, "no_nynorsknarc"],
];
/** Two names for one thing are rare, so these corpora teach them from up to so many words. They mark singletons. */
const [THINGS, THING_WORDS] = [/^(?:en_gum|es_|no_|nl_|fr_|more\/sl_)/, 120_000];
/** GUM's genres that are not open, and LitBank's excerpts of the novels that the stage is measured on. */
const EXCLUDED =
  /^GUM_(?:essay|fiction|letter|podcast|whow|conversation)_|^(?:11|45|105|160|174|541|730|1245|1342|1695|2641|2891|5230)_.*_brat/;

/** A novel is read up to the first blank line past so many characters. */
const LENGTH = 560_000;
/** In words. A chapter has less evidence than a book, and users bring both. */
const OPENINGS = [1500, 6000, 25_000];
/** A novel's cast lists every name that it needs to and that has so many mentions. */
const LISTED = 3;

const PRONOUN = /(?<![\p{L}\p{N}_])(?:he|him|his|himself|she|her|hers|herself)(?![\p{L}\p{N}_])/giu;
const REFERENT = Symbol("referent");

/**
 * Each lesson has a `story`, the `truths` of its mentions as far as they are known, and `partsOf(speech)`, which gives
 * the true speaker and addressee. Truths are equal where they are of one entity.
 * @param untaught A model that has not learned GAP's texts, and so errs on them as on new ones.
 */
export async function* lessons({ litbank, wikipedia, cache, model, untaught }) {
  for (const novel of parse(readFileSync(new URL("novels.yaml", import.meta.url), "utf8"))) {
    const read = () => [novelIn(join(litbank, "original", `${novel.book}.txt`))];
    const [draft] = await draftsOf(join(cache, model, novel.book), read, { model });
    const whole = fromNovel(new Story(draft, new Cast()), novel);
    yield whole;
    for (const length of OPENINGS) yield openingOf(whole, length);
  }
  for (const { story, truths, isHeldOut } of await articles({ wikipedia, cache, model }))
    if (!isHeldOut) yield { story, truths, things: truths, isArticle: true, isOnThings: true, partsOf: () => [] };
  const questions = unpacked("cases/pronouns/en_gap-train.jsonl.gz").trim().split("\n").map(JSON.parse);
  const asked = questions.filter((_, at) => !isHeldOut(at));
  const read = () => asked.map(({ text }) => documentOf(text));
  for (const [at, draft] of (await draftsOf(join(cache, "untaught", "en_gap"), read, { model: untaught })).entries())
    yield fromQuestion(new Story(draft, new Cast()), asked[at]);
  const written = passages().filter(({ isHeldOut }) => !isHeldOut);
  const documents = () => written.map(({ text, language }) => documentOf(text, language));
  for (const [at, draft] of (await draftsOf(join(cache, model, "written"), documents, { model })).entries())
    yield fromPassage(new Story(draft, new Cast()), written[at]);
  for (const [file, words, corpus] of CORPORA) {
    const read = () => sample(file, THINGS.test(file) ? THING_WORDS : words);
    // That model has not learned Slovene either, and shows how far a network's links hold in a strange text.
    const [folder, reader] = file.includes("sl_") ? ["untaught", untaught] : [model, model];
    let count = 0;
    for (const draft of await draftsOf(join(cache, folder, file), read, { model: reader, corpus })) {
      const { sentences, wordCount } = draft.text.document;
      // Who is spoken to is to be learned.
      for (const sentence of sentences) sentence.setComment("addressee", undefined);
      const lesson = fromCorpus(new Story(draft, new Cast()), file.startsWith("en_litbank") && litbank);
      if (file.startsWith("es_")) lesson.things = bySpelling(lesson);
      yield { ...lesson, isOnThings: count >= words };
      count += wordCount;
    }
  }
}

function novelIn(file) {
  const text = readFileSync(file, "utf8");
  const end = text.indexOf("\n\n", LENGTH);
  return documentOf(end < 0 ? text : text.slice(0, end));
}

/** The first words of a novel as a text of their own, which teaches only which names are one person's. */
function openingOf(whole, length) {
  const { draft, words, profiles } = whole.story;
  const { end } = words.sentenceAt(length);
  const text = { ...draft.text, items: draft.text.items.slice(0, end + 1) };
  const story = new Story({ ...draft, text, spans: draft.spans.filter(({ start }) => start <= end) }, new Cast());
  const bearers = new Map(profiles.map(({ name }, i) => [name?.key, name && whole.truths[i]]));
  return { ...whole, story, truths: story.profiles.map(({ name }) => bearers.get(name?.key)), isOpening: true };
}

async function sample(file, most) {
  let words = 0;
  const documents = await ReadAny({ files: shared(`corpora/${file}.gz`) }).toArray();
  return documents.filter((document) => {
    if (EXCLUDED.test(document.id) || words >= most) return false;
    words += document.wordCount;
    document.gold = document.clone();
    return true;
  });
}

function fromNovel(story, { cast, shared, codes = "", speeches = "", pronouns = "", ...novel }) {
  const { words, profiles } = story;
  const keyOf = (name) => (name === "I" ? name : parseName(name.split(" "), words.language).key);
  const bearers = bearersIn(cast, shared, keyOf);
  const counts = new Map();
  for (const { name } of profiles) add(counts, name?.key, 1);
  const bearerOf = (key) => (bearers.has(key) ? bearers.get(key) : counts.get(key) < LISTED ? undefined : key);
  const parties = new Map(codes.split(", ").map((entry) => [entry[0], bearerOf(keyOf(entry.slice(2)))]));
  parties.set("?", NAMELESS);

  const labels = labelsIn(speeches, parties);
  const breaks = [...words.document.text.matchAll(/\n\s*\n/g)].map(({ index }) => index);
  const paragraphOf = (start) => firstIndex(breaks.length, (at) => breaks[at] > words.nodes[start].range[0]);
  const isOuter = ({ kind, parent }) => kind === "quotation" && parent?.kind !== "quotation";
  const crowds = new Map();
  for (const { start } of story.speeches.filter((one) => isOuter(one) && one.subject !== undefined))
    add(crowds, paragraphOf(start), 1);
  /** A paragraph with two speakers has no label, so those with two tags would teach that they are always one person's. */
  const labelOf = (speech) =>
    isOuter(speech) && !(crowds.get(paragraphOf(speech.start)) > 1) ? labels.get(paragraphOf(speech.start)) : undefined;

  const referents = new Map();
  for (const [paragraph, own] of labelsIn(pronouns, parties)) {
    const [start, end] = [breaks[paragraph - 1], breaks[paragraph]];
    for (const [at, { index }] of [...words.document.text.slice(start, end).matchAll(PRONOUN)].entries())
      referents.set(start + index, own[at]);
  }

  const truths = profiles.map(({ name, person, gender, start }, i) => {
    if (name) return bearerOf(name.key);
    if (person && gender) return referents.get(words.nodes[start].range[0]);
    return person === "I" && !story.speechOf(i) && bearers.has("I") ? bearerOf("I") : undefined;
  });
  const named = (part) => (part === NAMELESS ? undefined : part);
  const byPronoun = ({ subject }) => (profiles[subject]?.person ? [truths[subject]] : []);
  const parts = new Map(story.speeches.map((speech) => [speech, labelOf(speech) ?? byPronoun(speech)]));
  for (const [{ subject }, [speaker]] of parts)
    if (subject !== undefined) truths[subject] ??= profiles[subject].name ? named(speaker) : speaker;
  profiles.forEach(({ person }, i) => {
    const [speaker, addressee] = parts.get(story.speechOf(i)) ?? [];
    truths[i] ??= named(person === "I" ? speaker : person === "you" ? addressee : undefined);
  });
  // The "I" of a novel in the third person is the author, and none of the cast.
  const narrator = bearerOf("I");
  return { story, truths, things: thingsIn(story, novel), isNovel: true, narrator, partsOf: (one) => parts.get(one) };
}

/** For each name's key, the list of names that it stands in. An `undecided` one has a key, but no list. */
function bearersIn(lists, undecided, keyOf) {
  const bearers = new Map(undecided.split(", ").map((name) => [keyOf(name), undefined]));
  for (const names of lists.split("; ")) for (const name of names.split(", ")) bearers.set(keyOf(name), names);
  return bearers;
}

/** What each mention means if its name is a thing's. One Sunday is not another, so times have no truth. */
function thingsIn({ words, profiles }, { things = "", vague = "" }) {
  const keyOf = (name) => name.toLowerCase().replace(/'s?(?= |$)| (?:of|the|at|in|on|by)(?= )/g, "");
  const bearers = bearersIn(things, vague, keyOf);
  return profiles.map((profile) => {
    if (!profile.name || profile.type === "time") return undefined;
    const key = keyOf(thingNameOf(words, profile).parts.join(" "));
    return bearers.has(key) ? bearers.get(key) : key;
  });
}

/** For each labelled paragraph, the parties that its codes stand for. */
function labelsIn(text, parties) {
  const labels = new Map();
  let number = 0;
  for (const word of text.split(" ")) {
    const own = [...word].map((code) => parties.get(code));
    if (/\d/.test(word)) number = Number(word);
    else if (word) labels.set(number++, own);
  }
  return labels;
}

/** One pronoun's referent is known, and whether it is either of two names. */
function fromQuestion(story, { pronoun, candidates }) {
  const { words, profiles } = story;
  const truthOf = ([start, , isReferent]) => (isReferent ? REFERENT : start);
  const truths = profiles.map(({ start, end, run, span }) => {
    const [from, to] = [words.nodes[start].range[0], words.nodes[end].range[1]];
    if (from === pronoun[0] && to === pronoun[1]) return REFERENT;
    const [head] = words.nodes[run?.end ?? span.head].range;
    const candidate = candidates.find(([start, end]) => start <= head && head < end);
    return candidate && truthOf(candidate);
  });
  return { story, truths, isQuestion: true, partsOf: () => [] };
}

function fromPassage(story, { mentions, quotations }) {
  const { words, profiles } = story;
  const offsetOf = (word) => words.nodes[word].range?.[0];
  function partsOf(speech) {
    const { speaker, addressee } = quotations.find(({ start }) => start === offsetOf(speech.start)) ?? {};
    return [speaker, addressee];
  }
  const truths = profiles.map(({ start, end, span: { head }, person, isZero }, i) => {
    const speech = story.speechOf(i);
    if (speech && (person === "I" || person === "you")) return partsOf(speech)[Number(person === "you")];
    return isZero ? undefined : labelAt(mentions, offsetOf(start), words.nodes[end].range?.[1], offsetOf(head))?.entity;
  });
  return { story, truths, isWritten: true, partsOf };
}

function fromCorpus(story, litbank) {
  const { words, profiles } = story;
  const placeOf = ({ sentence, ord }) => `${sentence.index} ${ord}`;
  const bySentence = words.document.gold.mentionsBySentence();
  /** The annotated mention that holds the head and has the nearest edges, if one of them is the same. */
  const twins = profiles.map(({ span: { start, end, head }, isZero }) => {
    const [first, last, { sentence, ord }] = [start, end, head].map((at) => words.nodes[at]);
    const miss = (mention) => [mention.first.ord - first.ord, mention.last.ord - last.ord].map(Math.abs);
    const [best] = bySentence[sentence.index]
      .filter((mention) => mention.isZero === isZero && mention.first.ord <= ord && ord <= mention.last.ord)
      .filter(
        (mention) =>
          Math.min(...miss(mention)) === 0 && (start < end || !words.pronoun(start) || mention.nodes.length === 1),
      )
      .sort((a, b) => Math.max(...miss(a)) - Math.max(...miss(b)));
    return best && { entity: best.entity, isExact: Math.max(...miss(best)) === 0 };
  });
  const truths = twins.map((twin) => twin?.entity);
  // A near miss would give the Orla of "the Bank of Orla" to that bank.
  const things = twins.map((twin) => (twin?.isExact ? twin.entity : undefined));

  const speakers = litbank ? litBankSpeakers(litbank, words.document) : new Map();
  const pronouns = new Map(story.speeches.map((speech) => [speech, {}]));
  profiles.forEach(({ person }, i) => {
    const own = pronouns.get(story.speechOf(i));
    if (own) own[person] ??= truths[i];
  });
  function partsOf(speech) {
    const { I, you } = pronouns.get(speech);
    return [speakers.get(placeOf(words.nodes[speech.start])) ?? I ?? truths[speech.subject], you];
  }
  return { story, truths, things, partsOf };
}

/** AnCora often leaves two mentions of one place unlinked. Here, an entity is the first that has the same bare name. */
function bySpelling({ story: { words, profiles }, things }) {
  const [firsts, heirs] = [new Map(), new Map()];
  profiles.forEach((profile, i) => {
    if (!profile.name || !things[i] || profile.type === "time") return;
    const { parts, modifiers } = thingNameOf(words, profile);
    if (modifiers.length > 0) return;
    const key = parts.join(" ");
    if (!firsts.has(key)) firsts.set(key, heirs.get(things[i]) ?? things[i]);
    if (!heirs.has(things[i])) heirs.set(things[i], firsts.get(key));
  });
  return things.map((thing) => heirs.get(thing) ?? thing);
}

/** The annotated speaker of the quotation that starts at each word. */
function litBankSpeakers(folder, { id, gold }) {
  const rows = (layer, label) =>
    readFileSync(join(folder, layer, "tsv", `${/.*_brat/.exec(id)}.ann`), "utf8")
      .split("\n")
      .map((line) => line.split("\t"))
      .filter(([first]) => first === label);
  const key = ({ sentence, first, last }) => `${sentence.index},${first.ord - 1},${sentence.index},${last.ord - 1}`;
  const bySpan = new Map(gold.mentions.map((mention) => [key(mention), mention.entity]));
  const byMention = new Map(rows("coref", "MENTION").map((row) => [row[1], bySpan.get(`${row.slice(2, 6)}`)]));
  const byName = new Map(rows("coref", "COREF").map(([, mention, name]) => [name, byMention.get(mention)]));
  const byQuote = new Map(rows("quotations", "ATTRIB").map(([, quote, name]) => [quote, byName.get(name)]));
  return new Map(
    rows("quotations", "QUOTE").map(([, quote, sentence, word]) => [
      `${sentence} ${Number(word) + 1}`,
      byQuote.get(quote),
    ]),
  );
}
