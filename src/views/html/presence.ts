/** Shows where in a text its characters appear. */
import type { Chain, Reading } from "../../answer/chains.js";
import { count, escapeHtml } from "../../core/escape-html.js";
import { structureOf } from "../../text/structure/places.js";
import type { Article } from "./article.js";

/** A text with fewer chapters, or more, is cut into equal parts. */
const CHAPTERS = { least: 3, most: 120 };
const EQUAL_PARTS = 40;
/** A text without chapters gets the chart from so many sentences on. */
const LONG = 100;
/** The chart has so many characters, and so many labels below them. */
const [ROWS, TICKS] = [20, 6];

/** A run of sentences. */
interface Part {
  sentences: number;
  title: string;
  tick: string;
}

export class Presence {
  readonly #parts: Part[] = [];
  /** By the sentence's index. */
  readonly #partOf: number[] = [];
  readonly #hasChapters: boolean;

  constructor({ document, surface }: Reading) {
    const { chapters } = structureOf(document, "plain");
    const sentences = surface.sentences();
    this.#hasChapters = chapters.length >= CHAPTERS.least && chapters.length <= CHAPTERS.most;
    let [chapter, last] = [-1, Number.NaN];
    for (const [index, [start]] of sentences.entries()) {
      while (chapters[chapter + 1]?.start <= start) chapter++;
      const key = this.#hasChapters ? chapter : Math.floor((index * EQUAL_PARTS) / sentences.length);
      if (key !== last) {
        const share = `${Math.round((100 * index) / sentences.length)}%`;
        const name = chapter < 0 ? "Before the first chapter" : (chapters[chapter].title ?? `Chapter ${chapter + 1}`);
        const labels = this.#hasChapters
          ? { title: name, tick: chapter < 0 ? "" : `${chapter + 1}` }
          : { title: `From ${share}`, tick: share };
        this.#parts.push({ sentences: 0, ...labels });
      }
      last = key;
      this.#parts[this.#parts.length - 1].sentences++;
      this.#partOf.push(this.#parts.length - 1);
    }
  }

  /** For a character's card, on a scale of its own. */
  strip(chain: Chain): string {
    return this.#bars(chain, Math.max(...this.#densities(chain)), false);
  }

  /** The leading characters on one scale, if the text is long enough to have a course. */
  chart(article: Article, chains: Chain[]): string {
    if (!this.#hasChapters && this.#partOf.length < LONG) return "";
    const shown = chains.slice(0, ROWS);
    const most = Math.max(...shown.flatMap((chain) => this.#densities(chain)));
    const rows = shown.map(
      (chain) =>
        `<button class="appearances ${article.colour(chain.entity)}"${article.key("e", chain)}><b>${article.isolate(chain.label)}</b>${this.#bars(chain, most, true)}</button>`,
    );
    const step = Math.ceil(this.#parts.length / TICKS);
    const ticks = this.#parts.map(
      ({ sentences, tick }, at) => `<i style="flex:${sentences}">${at % step ? "" : tick}</i>`,
    );
    const axis = `<div class="appearances axis" aria-hidden="true"><b>${this.#hasChapters ? "Chapter" : ""}</b><span class="presence">${ticks.join("")}</span></div>`;
    const caption = "Where each character appears. Select a bar to read from there.";
    return `<figure><figcaption>${caption}</figcaption>${rows.join("")}${axis}</figure>`;
  }

  #counts({ mentions }: Chain): number[] {
    const counts = this.#parts.map(() => 0);
    for (const { sentence } of mentions) counts[this.#partOf[sentence.index]]++;
    return counts;
  }

  /** A bar is as wide as its part is long. A part of a few lines, such as a dedication, must not set the scale. */
  #densities(chain: Chain): number[] {
    const least = this.#partOf.length / this.#parts.length / 4;
    return this.#counts(chain).map((mentions, at) => mentions / Math.max(this.#parts[at].sentences, least));
  }

  /** @param leads Whether each bar names its part, and leads to its first mention there. */
  #bars(chain: Chain, most: number, leads: boolean): string {
    const densities = this.#densities(chain);
    let before = 0;
    const bars = this.#counts(chain).map((mentions, at) => {
      const { sentences, title } = this.#parts[at];
      const link =
        leads && mentions ? ` data-at="${before}" title="${escapeHtml(title)}: ${count(mentions, "mention")}"` : "";
      before += mentions;
      // By the root, a minor character can still be seen beside the hero.
      return `<i style="flex:${sentences};--v:${Math.ceil(100 * Math.sqrt(densities[at] / most))}%"${link}></i>`;
    });
    return `<span class="presence" aria-hidden="true">${bars.join("")}</span>`;
  }
}
