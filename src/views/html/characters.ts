import type { Chain } from "../../answer/chains.js";
import { count } from "../../core/escape-html.js";
import { groupBy } from "../../core/group-by.js";
import type { Article } from "./article.js";
import { Presence } from "./presence.js";

/** Of names, and of pronouns, on a character's card. */
const SHOWN = 6;

/** The persons and the named animals, the most mentioned first. If the model gives no types, the entities with a name. */
export function castOf({ listed, reading }: Article): Chain[] {
  const hasTypes = reading.document.entities.some(({ type }) => type);
  return listed.filter(
    ({ entity: { type }, name }) => type === "person" || (name.kind === "name" && (!hasTypes || type === "animal")),
  );
}

export function namesOf(article: Article): string[][] {
  return castOf(article)
    .filter(({ name }) => name.kind === "name")
    .map(({ label, aliases }) => [label, ...aliases]);
}

/** The chart of a long text, and a card for each character. */
export function charactersOf(article: Article): string {
  const cast = castOf(article);
  if (cast.length === 0) return '<p class="empty">No person is mentioned more than once.</p>';
  const speeches = groupBy(article.reading.quotations, ({ speaker }) => speaker);
  const presence = new Presence(article.reading);
  const list = (names: string[]) =>
    names
      .slice(0, SHOWN)
      .map((name) => article.isolate(name))
      .join(", ");

  const cards = cast.map((chain) => {
    const { entity, mentions, label, aliases, pronouns } = chain;
    const spoken = speeches.get(entity)?.length;
    const lines = [
      count(mentions.length, "mention") + (spoken ? ` · ${count(spoken, "quotation")}` : ""),
      aliases.length > 0 && `also ${list(aliases)}`,
      list(pronouns),
    ];
    const facts = lines.flatMap((line) => (line ? `<small>${line}</small>` : [])).join("");
    const content = `<b>${article.isolate(label)}</b>${facts}${presence.strip(chain)}`;
    return `<button class="character ${article.colour(entity)}"${article.key("e", chain)}>${content}</button>`;
  });
  return `${presence.chart(article, cast)}<div class="cast">${cards.join("")}</div>`;
}
