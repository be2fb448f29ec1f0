import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import { locate } from "../../core/errors.js";
import { Header, STANDARD_HEADER } from "../../formats/conllu/header.js";
import { ENTITY_TYPES, headerFault } from "./rules.js";

/** The header itself if it is valid; else the standard one, followed by its other fields whose names are allowed. */
export function standardized(header: Header): Header {
  if (!headerFault(header.text)) return header;
  const names = [...STANDARD_HEADER.split("-"), ...header.fields.filter((name) => /^[a-z]+$/.test(name))];
  return new Header([...new Set(names)].join("-"));
}

/** Gives each entity one valid type and one identity. What is replaced, or has no field, moves into `other`. */
export function mendFields(document: Document, header: Header, warn: (message: string) => void): void {
  for (const entity of document.entities) {
    const given = entity.type;
    if (given) entity.type = ENTITY_TYPES.has(given.toLowerCase()) ? given.toLowerCase() : "other";
    const identity = entity.mentions.find(({ fields }) => fields?.identity)?.fields?.identity;
    for (const mention of entity.mentions) {
      const { etype = given, ...fields } = mention.fields ?? {};
      if (etype && etype.toLowerCase() !== entity.type) fields.orig_etype = etype;
      if (fields.identity && fields.identity !== identity) fields.orig_identity = fields.identity;
      if (identity) fields.identity = identity;
      const lost = fit(mention, fields, header);
      if (lost.length === 0) continue;
      const message = `global.Entity has no field for ${lost.join(", ")}, not even "other". Dropped.`;
      warn(locate(message, document.locate(mention.first)));
    }
  }
}

/** Sets the fields that the header has room for, and returns the rest. */
function fit(mention: Mention, fields: Record<string, string>, header: Header): string[] {
  const entries = Object.entries(fields).map(([name, value]) => [name, percentEncoded(value)]);
  const extra = entries
    .filter(([name]) => !header.fields.includes(name))
    .map(([name, value]) => `${percentEncoded(name)}:${value}`);
  mention.fields = Object.fromEntries(entries.filter(([name]) => header.fields.includes(name)));
  if (extra.length === 0 || !header.fields.includes("other")) return extra;
  mention.fields = { ...mention.fields, other: [mention.fields?.other ?? [], extra].flat().join(",") };
  return [];
}

function percentEncoded(value: string): string {
  return value.replaceAll("-", "%2D").replaceAll(" ", "%20");
}
