import { compareStrings } from "../../core/attributes.js";
import type { Document } from "../../core/document.js";
import type { Dependency, Node } from "../../core/node.js";
import { keepingLinks } from "./links.js";
import { meetingPoint } from "./meeting-point.js";
import { removeMentions } from "./spans.js";

const isEmpty = ({ parent }: Dependency) => parent.includes(".");

/** Removes the empty nodes and all that refers to them: edges, `Functor`s, and their place in mentions. */
export function deleteEmptyNodes(document: Document): void {
  keepingLinks(document, () => {
    const { mentions } = document;
    removeMentions(document, new Set(mentions.filter(({ nodes }) => nodes.every((node) => node.isEmpty))));
    for (const mention of mentions) {
      mention.nodes = mention.nodes.filter((node) => !node.isEmpty);
      if (mention.isZero) mention.head = mention.first;
    }
  });
  for (const sentence of document.sentences) {
    for (const word of sentence.words) {
      if (word.line.includes(".") && word.dependencies.some(isEmpty)) setDependencies(word, bypassEmptyNodes(word));
      if (word.getMisc("Functor")?.split(":")[0].includes(".")) word.setMisc("Functor", undefined);
    }
    sentence.removeEmptyNodes();
  }
}

/** The word's edges to other words if those reach the root; otherwise also the edges of the empty nodes above it. */
function bypassEmptyNodes(word: Node): Dependency[] {
  const isDirect = (edge: Dependency) => !isEmpty(edge);
  if (edgesAbove(word, isDirect).some(({ parent }) => parent === "0")) return word.dependencies.filter(isDirect);
  const edges = edgesAbove(word, isEmpty).filter(isDirect);
  return edges.length > 0 ? edges : [{ parent: "0", relation: "root" }];
}

/** The edges of a node and of all nodes that are reached from it by the edges to follow. */
function edgesAbove(start: Node, follow: (edge: Dependency) => boolean): Dependency[] {
  const reached = new Set([start]);
  const edges: Dependency[] = [];
  for (const node of reached) {
    for (const edge of node.dependencies) {
      edges.push(edge);
      const parent = follow(edge) && start.sentence.node(edge.parent);
      if (parent) reached.add(parent);
    }
  }
  return edges;
}

/** Leaves an empty node that has several edges only those to its highest parent that is not empty. */
export function keepSingleParent(node: Node): void {
  const edges = node.dependencies;
  if (edges.length < 2) return;
  const direct = edges.filter((edge) => !isEmpty(edge));
  const parents = direct.map(({ parent }) => node.sentence.node(parent));
  const top = parents.indexOf(meetingPoint(parents));
  const depths = parents.map(depthOf);
  const highest = direct[top >= 0 ? top : depths.indexOf(depths.reduce((a, b) => Math.min(a, b), Infinity))];
  setDependencies(
    node,
    edges.filter(({ parent }) => parent === highest?.parent),
  );
}

function depthOf(word: Node | undefined): number {
  const ancestors = new Set<Node>();
  for (let node = word; node && !ancestors.has(node); node = node.parent) ancestors.add(node);
  return ancestors.size;
}

function setDependencies(node: Node, edges: Dependency[]): void {
  edges.sort((a, b) => Number(a.parent) - Number(b.parent) || compareStrings(a.relation, b.relation));
  node.deps = [...new Set(edges.map(({ parent, relation }) => `${parent}:${relation}`))].join("|");
}
