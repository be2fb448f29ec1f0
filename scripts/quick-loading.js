// A plug-in of rolldown that respells two things in which Node spends much of a start. Each rule gives a node's new text, or nothing.
import { runInThisContext } from "node:vm";

/** In characters. A shorter literal gains nothing as JSON. */
const LONG_DATA = 4000;

/**
 * V8 checks every regular expression in a file as it loads, and looks up each `\p{…}` in Unicode's tables to do so.
 * So a pattern is made when it is first used. One that remembers its last match may not be shared, and stays.
 */
function lazyPattern({ regex }, _text, declare) {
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
function dataAsJson(node, text) {
  if (node.end - node.start < LONG_DATA || node.type === "Literal" || !isData(node)) return undefined;
  return `JSON.parse(${JSON.stringify(JSON.stringify(runInThisContext(`(${text()})`)))})`;
}

const RULES = [lazyPattern, dataAsJson];

export const quickLoading = {
  name: "quick-loading",
  transform(code) {
    const [variables, edits] = [[], []];
    const declare = () => variables[variables.push(`$made${variables.length}`) - 1];
    const visit = (node) => {
      for (const rule of node.type ? RULES : []) {
        const text = rule(node, () => code.slice(node.start, node.end), declare);
        if (text !== undefined) return edits.push({ ...node, text });
      }
      for (const child of Object.values(node)) if (child && typeof child === "object") visit(child);
    };
    visit(this.parse(code));
    const edited = edits
      .sort((a, b) => b.start - a.start)
      .reduce((whole, { start, end, text }) => whole.slice(0, start) + text + whole.slice(end), code);
    return variables.length > 0 ? `var ${variables};${edited}` : edited;
  },
};
