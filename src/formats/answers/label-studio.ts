import { type Fields, isObject, type JsonRecord } from "../../text/sources/json-scanner.js";
import type { Faults } from "../faults.js";
import { Links } from "../standoff/links.js";
import type { MarkedEntity } from "../standoff/standoff.js";
import { AnswerShape } from "./shape.js";

export function isTask({ data, annotations }: Fields): boolean {
  return isObject(data) && Array.isArray(annotations);
}

const objects = (value: unknown) => (Array.isArray(value) ? value.filter(isObject) : []);

/** Reads a task that Label Studio exported: labelled regions of a text, and relations between them. */
export function readTask(
  record: JsonRecord,
  faults: Faults,
  relations?: string[],
): { text: string; entities: MarkedEntity[] } {
  const data = record.fields.data as Fields;
  const texts = Object.values("text" in data ? [data.text] : data).filter((value) => typeof value === "string");
  if (texts.length !== 1)
    faults.fail('this task has no string "text" in its "data". Give the text that name.', record.line);
  const annotations = objects(record.fields.annotations).filter(({ was_cancelled }) => !was_cancelled);
  if (annotations.length !== 1) {
    const outcome = annotations.length ? "The last is read." : "It has no coreference.";
    faults.warn(`this task has ${annotations.length} annotations. ${outcome}`, record.line);
  }
  const results = objects(annotations.at(-1)?.result);
  const shape = new AnswerShape(record, faults);
  const links = new Links<unknown>(faults, relations);
  for (const { id, type, value } of results) {
    if (type !== "labels" || !isObject(value)) continue;
    for (const mark of shape.markOf(value)) {
      // Label Studio quotes a line break as a backslash and an n.
      if (!texts[0].includes("\\n")) mark.quoted &&= mark.quoted.replaceAll("\\n", "\n");
      links.add(id ?? value, mark, String([value.labels].flat()[0] ?? ""));
    }
  }
  for (const result of results) {
    const { type, from_id, to_id, labels } = result;
    const line = record.lineOf(result);
    const names = Array.isArray(labels) && labels.length > 0 ? labels.map(String) : [""];
    if (type !== "relation" || !names.some((name) => links.isCoreference(name, line))) continue;
    if (links.get(from_id) && links.get(to_id)) links.join(from_id, to_id);
    else faults.fault("this relation names a region that the task does not have. Remove it.", line);
  }
  return { text: texts[0], entities: links.entities() };
}
