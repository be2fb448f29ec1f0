import { corrected, formatCast, joined, type Lines, parted } from "../html/corrections.js";
import { byId, make } from "./dom.js";
import { save } from "./downloads.js";
import { keep, recall } from "./session.js";

/** The forms in which the reader joins and parts names. The cast outlasts a change of text, as from chapter to chapter. */
export function startCast(changed: () => void) {
  const [one, other, alias] = ["one", "other", "alias"].map(byId<HTMLSelectElement>);
  let cast = recall<Lines>("cast") ?? [];
  let [found, characters]: Lines[] = [[], []];

  function draw(): void {
    characters = corrected(cast, found);
    const choose = () => new Option("Choose…", "");
    const byName = [...characters.entries()].sort(([, [a]], [, [b]]) => a.localeCompare(b));
    for (const menu of [one, other])
      menu.replaceChildren(choose(), ...byName.map(([at, [name]]) => new Option(name, `${at}`)));
    const groups = byName
      .filter(([, names]) => names.length > 1)
      .map(([at, names]) => {
        const options = names.map((name, place) => new Option(name, `${at} ${place}`));
        return Object.assign(make("optgroup", "", ...options), { label: names[0] });
      });
    alias.replaceChildren(choose(), ...groups);
    byId("join").hidden = characters.length < 2;
    byId("part").hidden = groups.length === 0;
    byId("cast").hidden = cast.length === 0;
    byId("corrections").hidden = cast.length === 0 && characters.flat().length < 2;
    byId("cast-lines").replaceChildren(...cast.map(lineOf));
  }

  function lineOf(names: string[]): HTMLElement {
    const remover = Object.assign(make("button", "", "Remove"), { ariaLabel: `Remove the line of ${names[0]}` });
    remover.addEventListener("click", () => set(cast.filter((line) => line !== names)));
    return make("li", "actions", make("bdi", "", names.join(", ")), remover);
  }

  function set(lines: Lines): void {
    cast = lines;
    keep("cast", cast);
    draw();
    changed();
  }

  for (const menu of [one, other]) {
    menu.addEventListener("change", () =>
      other.setCustomValidity(one.value === other.value ? "Choose two characters." : ""),
    );
  }
  byId("join").addEventListener("submit", (event) => {
    event.preventDefault();
    set(joined(cast, characters[Number(one.value)], characters[Number(other.value)]));
  });
  byId("part").addEventListener("submit", (event) => {
    event.preventDefault();
    const [at, place] = alias.value.split(" ").map(Number);
    set(parted(cast, characters[at], characters[at][place]));
  });
  byId("save-cast").addEventListener("click", () => save("cast.csv", formatCast(cast)));

  return {
    read: () => cast,
    /** @param names Those of each character in the result. */
    offer(names: Lines): void {
      found = names;
      draw();
    },
  };
}
