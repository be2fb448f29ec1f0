/** Tells the title of a list of names, and the headings within it, from its entities. */
import { UdcorefError } from "../../core/errors.js";
import { opensWithGivenName } from "../../lang/given-names.js";
import { hasContent, isItem, type Line } from "./line.js";

const either = (words: string) => `(?:${words.trim().split(/,\s+/).join("|")})`;

/** What a cast is called. It is the user's own file, so its language may be another than the text's. */
const CAST =
  either(`characters, character (?=list|names|sheet|index|guide|map)\\w+, cast, dramatis person(?:ae|æ), who['’]s who, figuren, personen(?:verzeichnis|liste)?,
  charaktere, personnages, personajes, reparto, personaggi, personages, personagens, personer, karakterer, szereplők,
  osebe, действующие лица, персонажи, 登場人物, 등장인물`);
/** These may also be part of a name, as in "People for Parks". */
const THINGS = either("people, persons, names, entities, places, locations, organi[sz]ations, companies, speakers");
const KIND = either(`list of, main, major, minor, principal, secondary, supporting, other, key, named, known, all, full,
  my, cast of, liste de[rs], lista de, lista dei, haupt, neben, главные`);
const LIST = either("list, members, principaux, secondaires, principales, secundarios");
const OF = either("in, of, from, for, and, aus, von, der, des, de, del, du, dans, di, uit, van, i, романа");
const ARTICLE = either("the, die, les, los, os, de, i");
/** What may follow the word: a sign, and then anything. */
const REST = String.raw`(?:\s*[:(：–—,;\t|].*| - .*)?`;

const TITLES = [
  `(?:${ARTICLE} )?(?:${KIND} ?(?:the )?)*${CAST}(?: ${LIST})?(?: ${OF} .*|${REST})`, // The main characters in Emma
  `(?:${KIND} (?:the )?)*${THINGS}(?: list)?(?: (?:in|and) .*|${REST})`, // People and places
  `[^,;\t|]* ${CAST}(?: ${LIST})?`, // Emma: cast list
].map((pattern) => new RegExp(`^${pattern}$`, "iu"));

/** Without the marks of emphasis, a last colon, and a spreadsheet's empty cells. */
const bare = (line: string) => line.replace(/^[\s*_=~-]+|[\s*_=~:：,;|-]+$/g, "");
const hasSeveral = (text: string) => /[,;\t|]/.test(text);

/** The lines that name entities. One that may be a title as well as a name is refused. */
export function withoutTitles(lines: Line[]): Line[] {
  const isUnderlined = ({ at }: Line) => /^\s*={3,}\s*$/.test(lines[at.line]?.line ?? "");
  const isFollowedByGap = ({ at }: Line) => !/[\p{L}\p{N}]/u.test(lines[at.line]?.line ?? "end");
  const content = lines.filter(hasContent);
  // Quotation marks make a name, unless a program has put them around every cell.
  const quotesAll = content.every(({ line }) => line.startsWith('"'));
  const entities = content.filter((line, index) => {
    if (index === 0 && isUnderlined(line)) return false;
    const text = bare(quotesAll ? line.line.replaceAll('"', "") : line.line);
    if (!TITLES.some((title) => title.test(text))) return true;
    if (hasSeveral(text)) throw ambiguous(line);
    return false;
  });
  // In "Ida Berg: Idy", a colon stands between names.
  const usesColons = entities.some(({ line }) => /[:：]\s*[^\s,;]/.test(line));
  const heading = usesColons ? undefined : entities.find(({ line }) => /[:：][\s*_]*$/.test(line));
  if (heading) throw ambiguous(heading);

  const [first, ...others] = entities;
  if (others.length === 0 || hasSeveral(bare(first.line)) || isItem(first) || /^\s*"|[:=]/.test(first.line))
    return entities;
  // A book may be called after its heroine, who then has a line of her own.
  const opening = bare(first.line);
  const isPerson =
    (opensWithGivenName(opening) || /^\p{Lu}\p{Ll}{1,3}\. /u.test(opening)) &&
    !others.some(({ line }) => line.includes(opening));
  const standsApart = !isPerson && isFollowedByGap(first) && !others.slice(0, -1).every(isFollowedByGap);
  if (standsApart || others.every(isItem) || / by \p{Lu}/u.test(first.line)) throw ambiguous(first);
  return entities;
}

function ambiguous(line: Line): UdcorefError {
  const remedy = 'Put # before a title, and "quotation marks" around a name.';
  return new UdcorefError(`"${bare(line.line)}" may be a title or a name. ${remedy}`, line.at);
}
