// The openings of the Wikipedia articles that articles.txt labels, and what each of their names means.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { Cast } from "../../dist/src/people/cast.js";
import { Story } from "../../dist/src/people/story.js";
import { documentOf, draftsOf } from "./drafts.js";

const ARTICLE = /<doc [^>]*title="(.*)">\n.*\n([\s\S]*?)<\/doc>/g;
/** In characters. An opening ends with the paragraph that passes its length, and a shorter line is a heading or a caption. */
const [OPENING, PARAGRAPH] = [4000, 80];
const WORD = String.raw`[\p{Lu}\d][^\s,;:()"]*`;
const JOINT = "(?:of|the|for|and|on|in|an?|al|bin|ibn|ap|d[aeiou]|de[lnr]|l[ae]|v[ao]n|[&y])";
/** The words in lower case that describe a name, and the name. */
const NAME = new RegExp(String.raw`^((?:[^\s,(]+ )*?)"?(${WORD}(?: (?:${JOINT} ){0,2}(?:\p{Ll}+['-])?${WORD})*)`, "u");

/**
 * Each article has its `story`, and for each mention its `spellings` and its `truths`. Every fourth `isHeldOut`.
 * @param wikipedia A folder of WikiExtractor's files.
 */
export async function articles({ wikipedia, cache, model }) {
  const labels = readFileSync(new URL("articles.txt", import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"));
  const read = () => {
    const openings = openingsIn(wikipedia);
    const missing = labels.find(([title]) => !openings.has(title));
    if (missing) throw new Error(`${wikipedia} lacks the article "${missing[0]}".`);
    return labels.map(([title]) => documentOf(openings.get(title)));
  };
  return (await draftsOf(join(cache, model, "articles"), read, { model })).map((draft, at) => {
    const story = new Story(draft, new Cast());
    const lists = labels[at].slice(1).map((list) => list.split(" = "));
    const firsts = new Map(lists.flatMap((names) => names.map((name) => [name, names[0]])));
    const spellings = story.profiles.map((profile) => spellingOf(profile, story.words));
    const truths = spellings.map((name) => (firsts.get(name) === "?" ? undefined : (firsts.get(name) ?? name)));
    return { story, spellings, truths, isHeldOut: at % 4 === 3 };
  });
}

function openingsIn(folder) {
  const openings = new Map();
  for (const file of globSync("**/wiki_*", { cwd: folder, absolute: true }).sort()) {
    for (const [, title, body] of readFileSync(file, "utf8").matchAll(ARTICLE)) {
      let text = "";
      for (const line of body.split("\n")) if (line.length > PARAGRAPH && text.length < OPENING) text += `${line}\n\n`;
      openings.set(title, text);
    }
  }
  return openings;
}

/** A name as the labels have it. A thing's has the words that describe it, since "southern Orla" is not Orla. */
function spellingOf({ name, type, animacy, run, start, end }, { nodes, document }) {
  if (!name || type === "time") return undefined;
  const text = document.text.slice(nodes[animacy > 0.5 && run ? run.start : start].range[0], nodes[end].range[1]);
  const [, described, bare] = NAME.exec(text.replace(/^"?(?:the|this) /i, "")) ?? [];
  return bare && described + bare.replace(/['’]s?$|\.$/, "");
}
