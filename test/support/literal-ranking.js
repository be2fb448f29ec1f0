const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const mix = (vectors, shares) =>
  vectors[0].map((_, i) =>
    dot(
      shares,
      vectors.map((vector) => vector[i]),
    ),
  );
const bucket = (n) => (n <= 4 ? n : Math.min(Math.floor(Math.log2(n)) + 3, 9));

function softmax(scores) {
  const weights = scores.map((score) => Math.exp(score - Math.max(...scores)));
  return weights.map((weight) => weight / weights.reduce((a, b) => a + b));
}

/** Entity ranking with no shortcut, one span and one pair at a time, over a vector for each word of a document. */
export function literalRanking(weights, words, language) {
  const rows = (name) => {
    const { data, shape } = weights.read(name);
    const width = data.length / shape[0];
    return Array.from({ length: shape[0] }, (_, row) => [...data.subarray(row * width, (row + 1) * width)]);
  };
  const embed = (name, row) => rows(`${name}.embedding`)[row];

  /** The first layer's matrix is the parts' matrices side by side. */
  function mlp(name, biased, parts) {
    const matrices = Object.keys(parts).map((part) => rows(`${name}.${part}.weight`));
    const input = Object.values(parts).flat();
    const hidden = rows(`${name}.${biased}.bias`).map(([bias], unit) =>
      Math.max(
        dot(
          matrices.flatMap((matrix) => matrix[unit]),
          input,
        ) + bias,
        0,
      ),
    );
    return dot(rows(`${name}.output.weight`)[0], hidden) + rows(`${name}.output.bias`)[0][0];
  }

  function partsOf({ start, end }) {
    const inside = words.slice(start, end + 1);
    const attended = mix(inside, softmax(inside.map((word) => dot(word, rows("attention.weight")[0]))));
    return { first: words[start], last: words[end], width: embed("width", end - start), attended };
  }
  const vectorOf = (span) => Object.values(partsOf(span)).flat();

  function linkScore(span, members) {
    const mention = vectorOf(span);
    const entity = mix(
      members.map(vectorOf),
      members.map(() => 1 / members.length),
    );
    return mlp("link", "mention", {
      entity,
      mention,
      product: entity.map((value, i) => value * mention[i]),
      distance: embed("distance", bucket(span.start - members.at(-1).start)),
      count: embed("count", bucket(members.length)),
      language: embed("language", language),
    });
  }

  return {
    mentionScore: (span) =>
      mlp("mention", "width", partsOf(span)) +
      mlp("prior", "hidden", { hidden: embed("prior", span.end - span.start) }) +
      rows("mention.odds")[0][0],

    /** Reads the spans in order. `choose` is given a span, the probabilities of a new entity and of each old one, and those. */
    link(spans, choose) {
      const entities = [];
      return spans.map((span) => {
        const probabilities = softmax([0, ...entities.map((members) => linkScore(span, members))]);
        const choice = choose(span, probabilities, entities);
        if (!choice) entities.push([]);
        const entity = choice ? choice - 1 : entities.length - 1;
        entities[entity].push(span);
        return { ...span, entity, probability: probabilities[choice] };
      });
    },
  };
}
