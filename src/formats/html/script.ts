/** Lights a chain. The page is complete without it. */
export const SCRIPT = `
const NOTHING = { all: [], mentions: [] };
let lit = NOTHING, held = NOTHING, here;

function chainAt(target) {
  const element = target.closest?.("[data-e], [data-g]");
  if (!element) return NOTHING;
  const article = element.closest("article");
  const side = "e" in element.dataset ? "e" : "g";
  const selector = "[data-" + side + '="' + element.dataset[side] + '"]';
  const known = [lit, held].find((chain) => chain.article === article && chain.selector === selector);
  if (known) return known;
  const all = [...article.querySelectorAll(selector)];
  return { article, selector, all, mentions: all.filter((member) => member.matches(".m:not(.more)")) };
}

function light(chain) {
  if (chain === NOTHING) chain = held;
  if (chain === lit) return;
  for (const member of lit.all) member.classList.remove("lit");
  for (const member of chain.all) member.classList.add("lit");
  lit = chain;
}

function hold(chain, mention) {
  held = chain;
  light(chain);
  here?.classList.remove("here");
  here = mention;
  here?.classList.add("here");
}

function step(chain, by) {
  const { mentions } = chain;
  const at = mentions.indexOf(here);
  hold(chain, mentions.at(at < 0 ? Math.min(by, 0) : (at + by) % mentions.length));
  here?.scrollIntoView({ block: "center" });
}

addEventListener("pointermove", ({ target }) => light(chainAt(target)));
addEventListener("focusin", ({ target }) => light(chainAt(target)));
addEventListener("click", ({ target }) => {
  if (target.closest("button")) step(chainAt(target), 1);
  else hold(chainAt(target), target.closest(".m[data-e], .m[data-g]"));
});
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") hold(NOTHING);
  const by = { n: 1, p: -1 }[event.key];
  if (by) step(lit, by);
});
`;
