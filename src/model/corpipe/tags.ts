/** Mentions as one tag of stack instructions for each word (Straka 2023, section 3.2). */

/** The first and the last word of a mention. */
export type Extent = readonly [start: number, end: number];

export interface Tag {
  /** 0 is PUSH, and j is POP:j. */
  steps: number[];
  pushes: number;
  /** The least depth of the stack at which the tag can run, and how it changes the depth. */
  needs: number;
  change: number;
  /** A depth-dependent tag, such as `2|POP:1`, runs at this depth alone. */
  depth?: number;
}

export function parseTag(name: string): Tag {
  const [instructions, depth] = name.split("|").reverse();
  const steps = instructions
    ? instructions.split(",").map((step) => (step === "PUSH" ? 0 : Number(step.slice(4))))
    : [];
  let [needs, change] = [0, 0];
  for (const step of steps) {
    change += step ? -1 : 1;
    needs = Math.max(needs, -change);
  }
  return {
    steps,
    pushes: steps.filter((step) => !step).length,
    needs,
    change,
    depth: depth ? Number(depth) : undefined,
  };
}

export function runsAt(tag: Tag, depth: number): boolean {
  return tag.depth === undefined ? depth >= tag.needs : depth === tag.depth;
}

/** Tags the words from `start` up to `end`, given their mentions by start, the longer first. */
export function encodeTags(mentions: readonly Extent[], start: number, end: number, withDepth = false): string[] {
  const stack: number[] = []; // the open mentions' last words
  const tags: string[] = [];
  for (let word = start, next = 0; word < end; word++) {
    const prefix = withDepth ? `${stack.length}|` : "";
    const steps: string[] = [];
    const close = () => {
      for (let i = stack.length - 1; i >= 0; i--) {
        if (stack[i] !== word) continue;
        steps.push(`POP:${stack.length - i}`);
        stack.splice(i, 1);
      }
    };
    close();
    for (; mentions[next]?.[0] === word; next++) {
      steps.push("PUSH");
      stack.push(mentions[next][1]);
    }
    close();
    tags.push(prefix + steps.join(","));
  }
  return tags;
}

/** Runs tags, balanced or not: a pop on an empty stack is ignored, and what stays open ends with the sentence. */
export function decodeTags(tags: readonly Tag[], start = 0): Extent[] {
  const stack: number[] = [];
  const mentions: Extent[] = [];
  tags.forEach(({ steps }, i) => {
    for (const step of steps) {
      if (!step) stack.push(start + i);
      else if (stack.length) mentions.push([stack.splice(step > stack.length ? -1 : -step, 1)[0], start + i]);
    }
  });
  for (const first of stack) mentions.push([first, start + tags.length - 1]);
  return mentions
    .sort((a, b) => a[0] - b[0] || b[1] - a[1])
    .filter((mention, i) => i === 0 || mention[0] !== mentions[i - 1][0] || mention[1] !== mentions[i - 1][1]);
}
