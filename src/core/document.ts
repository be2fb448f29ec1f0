import { compareAsListed, compareMentions, Entity, type Mention } from "./entity.js";
import type { Location } from "./errors.js";
import type { Node } from "./node.js";
import { Sentence } from "./sentence.js";
import type { Structure } from "./structure.js";

/** What a reader sees of a text that holds markup. */
export interface Markup {
  format: "markdown" | "html" | "srt" | "vtt" | "eml";
  /** The text without its markup, and with a blank line between its blocks. */
  plain: string;
  /** The stretches of `plain` that come from the source, in the order of both. One that changed its length is indivisible. */
  pieces: [start: number, end: number, sourceStart: number, sourceEnd: number][];
}

/** A stretch of the plain text that one person says. No sentence crosses its ends. */
export interface Turn {
  start: number;
  end: number;
  speaker?: string;
  /** Who is spoken to, if the source says so. */
  addressee?: string;
}

/** A word, by the index of its sentence and its own among that sentence's words. */
export type WordPlace = [sentence: number, word: number];

/** A quotation or a turn as it was predicted. An entity goes by the first and last word of one of its mentions. */
export interface QuotationRecord {
  first: WordPlace;
  last: WordPlace;
  /** What the transcript or `# speaker` calls the speaker of a turn. */
  label?: string;
  speaker?: [WordPlace, WordPlace];
  addressee?: [WordPlace, WordPlace];
  /** How sure the model is of the speaker. */
  probability?: number;
}

/** What flows through a pipeline: the sentences from one `# newdoc` to the next, and their coreference. */
export class Document {
  id?: string;
  /** Where the document starts in its file. */
  source?: Location;
  /** The annotation style, such as `en_gum`, and the part of a corpus, as the reader was told or found them. */
  corpus?: string;
  split?: "train" | "dev";
  /** The language's ISO 639 code, such as `en`, if it was given or has been told from the words. */
  language?: string;
  /** The raw text, if the document came as text. Until Tokenize has run, such a document has no sentences. */
  text?: string;
  /** Whether Tokenize has run. It finds no words in a text without prose. */
  isTokenized?: boolean;
  /** Present if `text` is Markdown, HTML, subtitles or mail. */
  markup?: Markup;
  /** The headings, pages and other parts of `text`. */
  structure?: Structure;
  /** In order. Tokenize gives their sentences a `# speaker`. */
  turns?: Turn[];
  /** The other fields of the JSON line that held the text. Each is kept as JSON, so that no long number is rounded. */
  fields?: Record<string, string>;
  /** The cast that the coreference was predicted with, if it gives some entity a replacement for its pronouns. */
  cast?: { names: string[]; replacement?: string }[];
  /** The `global.Entity` under which the coreference was read. It may have come with an earlier document. */
  header?: string;
  /** Whether the coreference came in a format that marks no heads, so that a mention's first word only stands in for one. */
  lacksHeads?: boolean;
  /** Whether the reader cut this off the document before it, to keep documents short. */
  isContinuation?: boolean;
  sentences: Sentence[] = [];
  entities: Entity[] = [];
  /** Present if they were predicted with the coreference. `quotationsOf` reads them. */
  quotations?: QuotationRecord[];
  /** The document as it was before CorefPredict replaced its coreference, if it had any. */
  gold?: Document;

  /** Every mention, in document order. The list is made anew on each call. */
  get mentions(): Mention[] {
    return this.entities.flatMap((entity) => entity.mentions).sort(compareMentions);
  }

  get hasTrees(): boolean {
    return this.sentences.some(({ words }) => words.some((word) => word.head !== "_"));
  }

  get wordCount(): number {
    return this.sentences.reduce((count, sentence) => count + sentence.words.length, 0);
  }

  /** Where a node stands in the input, as nearly as is known. */
  locate(node: Node): Location | undefined {
    return this.source && { file: this.source.file, line: node.sentence.lineOf(node) ?? this.source.line };
  }

  addSentence(sentence = new Sentence()): Sentence {
    sentence.index = this.sentences.push(sentence) - 1;
    return sentence;
  }

  addEntity(id?: string): Entity {
    const entity = new Entity(id);
    this.entities.push(entity);
    return entity;
  }

  /** Puts each entity's mentions in order and the entities in that of their first mentions, dropping those with none. */
  sortEntities(): void {
    for (const { mentions } of this.entities) if (mentions.length > 1) mentions.sort(compareMentions);
    this.entities = this.entities
      .filter(({ mentions }) => mentions.length > 0)
      .sort((a, b) => compareAsListed(a.mentions[0], b.mentions[0]));
  }

  /** The mentions of each sentence, by its index, in no particular order. */
  mentionsBySentence(): Mention[][] {
    const lists = this.sentences.map((): Mention[] => []);
    for (const { mentions } of this.entities) {
      for (const mention of mentions) lists[mention.sentence.index].push(mention);
    }
    return lists;
  }

  /** Removes all coreference, bridging and split antecedents included. */
  clearCoreference(): void {
    this.entities = [];
    this.header = undefined;
    this.quotations = undefined;
    this.lacksHeads = undefined;
    for (const sentence of this.sentences) {
      for (const node of sentence.nodes) {
        if (!/Bridge|SplitAnte/.test(node.misc)) continue;
        node.setMisc("Bridge", undefined);
        node.setMisc("SplitAnte", undefined);
      }
    }
  }

  /** A copy whose sentences, nodes, entities and mentions are its own. */
  clone(): Document {
    const copy: Document = Object.assign(new Document(), this, { entities: [] });
    copy.sentences = this.sentences.map((sentence) => sentence.clone());
    const twin = (node: Node) => copy.sentences[node.sentence.index].nodes[node.index];
    for (const entity of this.entities) {
      const target = copy.addEntity(entity.id);
      target.type = entity.type;
      target.identity = entity.identity;
      for (const { entity: _, nodes, head, fields, ...rest } of entity.mentions) {
        Object.assign(target.addMention(nodes.map(twin), twin(head)), rest, { fields: fields && { ...fields } });
      }
    }
    return copy;
  }
}
