import type { Entity, Identity } from "./entity.js";

/** Sets an entity's identity. CorefUD allows no id in two documents, so the mentions carry it in their field `other`. */
export function identify(entity: Entity, identity: Identity | undefined): void {
  entity.identity = identity;
  const name = identity?.name.replace(/\s/g, "_").replace(/[,:=%]/g, encodeURIComponent);
  const added = identity ? [`shared_id:${identity.id}`, `shared_name:${name}`] : [];
  for (const mention of entity.mentions) {
    const { other = "", ...fields } = mention.fields ?? {};
    const items = [...other.split(",").filter((item) => item && !/^shared_(?:id|name):/.test(item)), ...added];
    if (other || identity) mention.fields = items.length > 0 ? { ...fields, other: items.join() } : fields;
  }
}
