import type { Faults } from "../faults.js";
import { Links } from "../standoff/links.js";
import type { MarkedEntity } from "../standoff/standoff.js";
import { type Layer, type Row, shortName } from "./layers.js";
import { type Item, itemsOf } from "./syntax.js";

/** Collects the coreference of one layer from the rows of a document. */
export interface LayerReader {
  push(row: Row): void;
  end(): MarkedEntity[];
}

export function readLayer(layer: Layer, layers: Layer[], faults: Faults, relations?: string[]): LayerReader {
  const links = new Links<string>(faults, relations);
  if (layer.kind === "CH") return readChains(layer, links, faults);
  const name = layer.features.at(-1)?.replace(/^BT_/, "") ?? "";
  const base = layers.find((other) => other.name === name);
  if (/\.(Token|POS)$/.test(name)) return readRelations(layer, undefined, links, faults);
  if (!base) faults.fail(`the spans that ${shortName(layer)} links are not in the header. Export them too.`, 1);
  return readRelations(layer, base, links, faults);
}

function readChains(layer: Layer, links: Links<string>, faults: Faults): LayerReader {
  return {
    push(row) {
      const [types, places] = [/^referenceType$/, /^referenceRelation$/].map((name) => feature(row, layer, name));
      if (places.length < types.length || places.some(({ tag }) => !tag?.includes("-"))) {
        faults.fault('a mention lacks its chain and its place in it. Write them like "*->1-2".', row.line);
      }
      for (const [at, { tag, value }] of places.entries()) {
        if (!tag?.includes("-")) continue;
        const number = /^empty(\d+)$/.exec(value)?.[1];
        extend(links, tag, row, types[at]?.value, number ? Number(number) : undefined);
        links.join(`chain ${tag.split("-")[0]}`, tag);
      }
    },
    end: () => links.entities(),
  };
}

/** @param base The layer whose spans are the mentions. Left out, the tokens that are linked are. */
function readRelations(layer: Layer, base: Layer | undefined, links: Links<string>, faults: Faults): LayerReader {
  /** The span that a relation means when it names only a row. */
  const spans = new Map<string, { key: string; row: Row }>();
  const relations: { rows: string[]; ids: string[]; line: number }[] = [];
  const find = (row: string, id: string) => {
    const span = spans.get(row);
    if (span && !base) extend(links, span.key, span.row);
    return base && Number(id) ? id : (span?.key ?? "");
  };
  return {
    push(row) {
      const types = base ? feature(row, base, /^(entity|value|label|e?type)$/i) : [];
      const items: Partial<Item>[] = base ? itemsOf(row.cells[base.column]) : [{}];
      for (const [at, { tag: key = `${row.id} ${at}` }] of items.entries()) {
        if (at === 0) spans.set(row.id, { key, row: { ...row, cells: [] } });
        if (base) extend(links, key, row, types[at]?.value);
      }
      const names = feature(row, layer, /^(?!BT_).*(type|value|label|relation)$/i);
      for (const [at, { value, tag = "" }] of feature(row, layer, /^BT_/).entries()) {
        if (!links.isCoreference(names[at]?.value ?? "", row.line)) continue;
        relations.push({ rows: [value, row.id], ids: tag.split("_"), line: row.line });
      }
    },
    end() {
      for (const { rows, ids, line } of relations) {
        const [from, to] = rows.map((row, end) => find(row, ids[end]));
        if (links.get(from) && links.get(to)) links.join(from, to);
        else faults.fault(`the relation from ${rows[0]} lacks a span at one end. Remove it.`, line);
      }
      return links.entities();
    },
  };
}

/** What a row has for the layer's first feature of such a name. */
function feature(row: Row, { features, column }: Layer, name: RegExp): Item[] {
  const at = features.findIndex((own) => name.test(own));
  return at < 0 ? [] : itemsOf(row.cells[column + at]);
}

/** A mention stands on the row of each of its tokens. */
function extend(links: Links<string>, key: string, { start, end, line }: Row, type?: string, emptyNode?: number): void {
  const mark = links.get(key);
  if (mark) mark.parts = [[Math.min(mark.parts[0][0], start), Math.max(mark.parts[0][1], end)]];
  else links.add(key, { parts: [[start, end]], emptyNode, line }, type);
}
