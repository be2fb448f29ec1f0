import type { Chain } from "../../answer/chains.js";
import type { Entity } from "../../core/entity.js";
import { count } from "../../core/escape-html.js";
import type { Article } from "./article.js";

/** Of names, and of pronouns, on a character's card. */
const SHOWN = 6;
/** The text is cut into so many parts, to show where in it a character appears. */
const PARTS = 30;

/** A card for each person, the most mentioned first. If the model gives no types, for each entity with a name. */
export function charactersOf(article: Article): string {
  const { document, quotations } = article.reading;
  const hasTypes = document.entities.some(({ type }) => type);
  const speeches = new Map<Entity | undefined, number>();
  for (const { speaker } of quotations) speeches.set(speaker, (speeches.get(speaker) ?? 0) + 1);

  const isolate = (name: string) => article.isolate(name);
  const cards = article.listed
    .filter(({ entity, name }) => (hasTypes ? entity.type === "person" : name.kind === "name"))
    .map((chain) => {
      const { entity, mentions, label, aliases, pronouns } = chain;
      const spoken = speeches.get(entity);
      const lines = [
        count(mentions.length, "mention") + (spoken ? ` · ${count(spoken, "quotation")}` : ""),
        aliases.length > 0 && `also ${aliases.slice(0, SHOWN).map(isolate).join(", ")}`,
        pronouns.slice(0, SHOWN).map(isolate).join(", "),
      ];
      const facts = lines.flatMap((line) => (line ? `<small>${line}</small>` : [])).join("");
      const content = `<b>${isolate(label)}</b>${facts}${presence(chain, document.sentences.length)}`;
      return `<button class="character ${article.colour(entity)}"${article.key("e", chain)}>${content}</button>`;
    });
  if (cards.length === 0) return '<p class="empty">No person is mentioned more than once.</p>';
  return `<div class="cast">${cards.join("")}</div>`;
}

function presence({ mentions }: Chain, sentences: number): string {
  const parts = new Array<number>(Math.min(PARTS, sentences)).fill(0);
  for (const { sentence } of mentions) parts[Math.floor((sentence.index * parts.length) / sentences)]++;
  const most = Math.max(...parts);
  const bars = parts.map((part) => `<i style="height:${Math.ceil((100 * part) / most)}%"></i>`);
  return `<span class="presence" title="Mentions from the start of the text to its end">${bars.join("")}</span>`;
}
