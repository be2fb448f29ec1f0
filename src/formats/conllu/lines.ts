import { Node } from "../../core/node.js";
import type { Sentence } from "../../core/sentence.js";
import { quote } from "../faults.js";

type Fail = (message: string, line?: number) => never;

/** Checks a line of ten columns and adds its word, empty node or multiword token to the sentence. */
export function addLine(sentence: Sentence, line: string, fail: Fail): void {
  const idEnd = line.indexOf("\t");
  let headStart = 0;
  let headEnd = 0;
  let columns = 1;
  for (let tab = idEnd; tab >= 0; tab = line.indexOf("\t", tab + 1)) {
    if (++columns === 7) headStart = tab + 1;
    else if (columns === 8) headEnd = tab;
  }
  if (columns !== 10) fail(explainColumns(line, columns));

  const words = sentence.words.length;
  if (wholeNumber(line, 0, idEnd) !== words + 1) {
    addOther(sentence, line, line.slice(0, idEnd), fail);
    return;
  }
  const head = headEnd === headStart + 1 && line[headStart] === "_" ? 0 : wholeNumber(line, headStart, headEnd);
  if (head < 0) {
    fail(`HEAD is ${quote(line.slice(headStart, headEnd))}. Give a word's number, 0 for the root, or "_".`);
  }
  sentence.append(new Node(sentence, words + 1, 0, line, head));
}

function addOther(sentence: Sentence, line: string, id: string, fail: Fail): void {
  const words = sentence.words.length;
  const token = sentence.multiwordTokens.at(-1);
  const sub = (sentence.nodes.at(-1)?.sub ?? 0) + 1;
  const range = /^([1-9]\d*)-([1-9]\d*)$/.exec(id);
  if (range) {
    const [first, last] = [Number(range[1]), Number(range[2])];
    if (first !== words + 1 || last < first || first <= (token?.last ?? 0)) {
      fail(`the multiword token ${id} is out of place. Put it right before its first word, outside any other token.`);
    }
    sentence.multiwordTokens.push({ first, last, line });
  } else if (id === `${words}.${sub}`) {
    if (token && token.first > words) fail(`the empty node ${id} follows a multiword token's line. Put it before.`);
    sentence.append(new Node(sentence, words, sub, line, 0));
  } else if (id === "1") {
    fail("the word numbers start again inside a sentence. Put a blank line between sentences.");
  } else {
    const expected = id.includes(".") ? `${words}.${sub}` : words + 1;
    fail(`the ID is ${quote(id)} where ${expected} is due. Number each sentence's nodes in order, with no blank line.`);
  }
}

/** Checks what only the whole sentence shows: that heads and tokens stay inside it, and that it has no cycle. */
export function checkSentence(sentence: Sentence, fail: Fail): void {
  const { words } = sentence;
  const token = sentence.multiwordTokens.at(-1);
  if (token && token.last > words.length) {
    fail(`the multiword token ${token.first}-${token.last} reaches past the sentence's end. Add its words.`);
  }
  if (words.length === 0) fail("this sentence has no words. Add them, or remove it.", sentence.line);
  const reachedFrom = new Array<number>(words.length + 1).fill(0);
  for (const word of words) {
    let node: Node | undefined = word;
    for (; node && reachedFrom[node.ord] === 0; node = node.parent) {
      reachedFrom[node.ord] = word.ord;
      if (!node.parent && Number(node.head) > 0) {
        const cause = `HEAD is ${node.head}, but the sentence ends at word ${words.length}`;
        fail(`${cause}. Correct it, or restore the missing words.`, sentence.lineOf(node));
      }
    }
    if (node && reachedFrom[node.ord] === word.ord) {
      const cause = `word ${node.ord} is its own ancestor: the HEAD column has a cycle`;
      fail(`${cause}. Attach one of its words elsewhere, or to 0.`, sentence.lineOf(node));
    }
  }
}

/** The number written from `start` to `end`, or -1. */
function wholeNumber(line: string, start: number, end: number): number {
  if (end === start || end > start + 9 || (line[start] === "0" && end > start + 1)) return -1;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = line.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
}

function explainColumns(line: string, columns: number): string {
  const cells = line.trim().split(/\s+/, 12);
  if (/^\s*\{/.test(line)) return "this is JSON, not CoNLL-U. Read it with ReadJSONL.";
  if (/^\d+$/.test(cells[0])) {
    if (columns < 10 && cells.length === 10) return "columns are separated by spaces here. CoNLL-U needs tabs.";
  } else if (/^\d+ \d+$/.test(`${cells[1]} ${cells[2]}`)) {
    return "this looks like CoNLL-2012, not CoNLL-U. Read it with ReadCoNLL2012.";
  }
  if (columns === 1 && !/^[\d.-]+$/.test(line)) {
    return `${quote(line)} is not CoNLL-U, which has 10 columns separated by tabs. For plain text, use ReadText.`;
  }
  const remedy =
    columns < 10 ? 'Write "_" in empty columns, or see if the file was cut short' : "Remove the extra tabs";
  return `this line has ${columns} columns where CoNLL-U has 10. ${remedy}.`;
}
