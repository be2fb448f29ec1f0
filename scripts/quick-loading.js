// A plug-in of rolldown that respells what V8 is slow to load, or to run before it has optimized it.
// A rule gives a node's new text, or nothing. `spell` gives that of a node within, and `declare` a variable of the module.
import { runInThisContext } from "node:vm";

/** In characters. A shorter literal gains nothing as JSON. */
const LONG_DATA = 4000;

/**
 * V8 checks every regular expression in a file as it loads, and looks up each `\p{…}` in Unicode's tables to do so.
 * So a pattern is made when it is first used. One that remembers its last match may not be shared, and stays.
 */
function lazyPattern({ regex }, { declare }) {
  if (!regex || /[gy]/.test(regex.flags)) return undefined;
  return `(${declare()} ??= new RegExp(${JSON.stringify(regex.pattern)}, "${regex.flags}"))`;
}

function isData(node) {
  if (node?.type === "ObjectExpression") return node.properties.every((one) => !one.computed && isData(one.value));
  if (node?.type === "ArrayExpression") return node.elements.every(isData);
  if (node?.type === "UnaryExpression")
    return node.operator === "-" && node.argument.value > 0 && isData(node.argument);
  return node?.type === "Literal" && !node.regex && !node.bigint && node.value !== Infinity;
}

/** JSON is read several times as fast as the same data in JavaScript. */
function dataAsJson(node, { code }) {
  if (node.end - node.start < LONG_DATA || node.type === "Literal" || !isData(node)) return undefined;
  return `JSON.parse(${JSON.stringify(JSON.stringify(runInThisContext(`(${code.slice(node.start, node.end)})`)))})`;
}

/** `const [a, b] = [x, y]` makes an array and an iterator. */
function plainDeclarations({ id, init }, { spell }) {
  if (id?.type !== "ArrayPattern" || init?.type !== "ArrayExpression") return undefined;
  const isPlain = (element) => element && !/^(?:Spread|Rest)Element|AssignmentPattern/.test(element.type);
  if (id.elements.length !== init.elements.length || ![...id.elements, ...init.elements].every(isPlain))
    return undefined;
  return id.elements.map((name, at) => `${spell(name)} = (${spell(init.elements[at])})`).join(", ");
}

const RULES = [lazyPattern, dataAsJson, plainDeclarations];

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type)
    .sort((a, b) => a.start - b.start || b.end - a.end);

export const quickLoading = {
  name: "quick-loading",
  transform(code) {
    const variables = [];
    const declare = () => variables[variables.push(`$made${variables.length}`) - 1];
    function spell(node) {
      let [text, from] = ["", node.start];
      for (const rule of RULES) text ||= rule(node, { code, spell, declare }) ?? "";
      if (text) return text;
      // The two sides of a shorthand such as `{ a }` are one piece of text.
      for (const child of childrenOf(node))
        if (child.start >= from) [text, from] = [text + code.slice(from, child.start) + spell(child), child.end];
      return text + code.slice(from, node.end);
    }
    const respelt = spell({ ...this.parse(code), start: 0, end: code.length });
    return variables.length > 0 ? `var ${variables};${respelt}` : respelt;
  },
};
