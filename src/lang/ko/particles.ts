/** Particles, the longer first. A pair is the form after a consonant and the form after a vowel. */
const PARTICLES =
  `에게서 에게는 에게도 한테서 보다도 께서는 에서는 으로는/로는 께서 에게 한테 에서 보다 처럼 까지 부터 이랑/랑 으로/로 과는/와는
  에는 은/는 이/가 을/를 과/와 의 도 만 에 께`
    .split(/\s+/)
    .map((pair) => pair.split("/"));

/** The form that a particle takes after a stem. None if it has two and the stem is not in Hangul, which shows its sound. */
function formAfter(stem: string, [afterConsonant, afterVowel]: string[]): string | undefined {
  if (!afterVowel) return afterConsonant;
  if (!/[가-힣]$/.test(stem)) return undefined;
  const final = (stem.charCodeAt(stem.length - 1) - 0xac00) % 28;
  // The eighth final is ㄹ, which takes 로 as a vowel does.
  return final === 0 || (final === 8 && afterConsonant.startsWith("으")) ? afterVowel : afterConsonant;
}

/** A word's stem, and its particle, which may be empty: 그녀는 is 그녀 and 는. */
export function splitParticle(word: string): [stem: string, particle: string] {
  for (const pair of PARTICLES) {
    for (const particle of pair) {
      const stem = word.slice(0, -particle.length);
      if (stem && word.endsWith(particle) && (formAfter(stem, pair) ?? particle) === particle) return [stem, particle];
    }
  }
  return [word, ""];
}

/** A stem with the form of the particle that suits it: 민준 and 는 give 민준은. */
export function joinParticle(stem: string, particle: string): string | undefined {
  const form = formAfter(stem, PARTICLES.find((pair) => pair.includes(particle)) ?? [particle]);
  return form === undefined ? undefined : stem + form;
}
