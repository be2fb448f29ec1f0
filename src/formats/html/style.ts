/** Of the OKLCH wheel, ordered so that neighbours differ most. */
export const HUES = [255, 55, 150, 335, 95, 200, 20, 295, 125, 225, 0, 175];

/** What every page of ours has in common. */
export const BASE_STYLE = `
:root { color-scheme: light; --paper: #fdfcfa; --panel: #f4f2ee; --ink: #1f2328; --faint: #656d76; --rule: #dedad2;
  --accent: #2563c9; --bad: #c62828; --warn: #a85d00; --tint: 93.5% .045; --edge: 62% .14; --full: 48% .15 }
@media (prefers-color-scheme: dark) { :root { color-scheme: dark; --paper: #16181c; --panel: #1f2228; --ink: #e6e6e3;
  --faint: #9aa3ad; --rule: #343942; --accent: #7fb0ff; --bad: #ff7b72; --warn: #f0b35a; --tint: 33% .055;
  --edge: 70% .13; --full: 80% .12 } }
* { box-sizing: border-box }
body { max-width: 76rem; margin: 0 auto; padding: 1.5rem 2rem; background: var(--paper); color: var(--ink);
  font: 15px/1.45 Inter, system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0 0 1.25rem; font-size: 1.6rem; letter-spacing: -.02em }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
`;

export const STYLE = `${BASE_STYLE}
h2 { margin: 0 0 1rem; padding-bottom: .6rem; border-bottom: 1px solid var(--rule); font-size: 1.15rem }
h2 small { margin-inline-start: .6rem; color: var(--faint); font-size: .85rem; font-weight: 400 }
h3 { margin: 0; padding: .7rem .6rem .3rem; color: var(--faint); font-size: .72rem; letter-spacing: .06em; text-transform: uppercase }
h3 b { float: inline-end }
a { color: var(--accent); text-decoration: none }
header { margin-bottom: 2.5rem }
article { margin-bottom: 1.5rem }
article + article { content-visibility: auto; contain-intrinsic-size: auto 80rem }
.columns { display: grid; grid-template-columns: minmax(0, 1fr) 17rem; gap: 2.5rem; align-items: start }
.text p { margin: 0 0 .6rem; padding: 2px; font: 18px/1.95 Charter, "Noto Serif", Georgia, serif;
  content-visibility: auto; contain-intrinsic-size: auto 8rem }

${HUES.map((hue, index) => `.c${index} { --h: ${hue} }`).join(" ")}
.m, button { --back: var(--panel); --line: var(--faint); --solid: var(--ink) }
.m[class*=" c"], button[class^=c] { --back: oklch(var(--tint) var(--h)); --line: oklch(var(--edge) var(--h)); --solid: oklch(var(--full) var(--h)) }
.m { padding: 3px; border-bottom: 2px solid var(--line); border-radius: 5px; background: var(--back); color: var(--ink); cursor: pointer }
.m .m { padding: 1px 2px; border-radius: 4px }
.m .m .m { padding: 0 1px }
.m.zero::before { content: "∅"; font: 600 .8em system-ui, sans-serif }
.m.zero { margin-inline: 2px }
.m.more::before { content: "…"; opacity: .6 }
.m.missed { border: 1.5px dashed var(--warn); background: none; --solid: var(--warn) }
.m.spurious { text-decoration: line-through var(--bad) 1.5px }
.m.unlinked { border-bottom: 3px dotted var(--bad) }
.m.mislinked { border: 2px solid var(--bad) }
.m.lit { background: var(--solid); color: var(--paper) }
.m.lit .missed { color: inherit }
.m.here { outline: 2px solid var(--ink); outline-offset: 1px }

aside { position: sticky; top: 1rem; max-height: calc(100vh - 3.5rem); overflow-y: auto; padding: 0 .3rem .4rem; border-radius: 10px; background: var(--panel) }
aside:empty { display: none }
ul { margin: 0; padding: 0; list-style: none; content-visibility: auto; contain-intrinsic-size: auto 70rem }
button { display: flex; gap: .55rem; align-items: baseline; width: 100%; padding: .3rem .6rem; border: 0; border-radius: 7px;
  background: none; color: inherit; font: inherit; font-size: .9rem; text-align: start; cursor: pointer }
button::before { content: ""; flex: none; width: .65rem; height: .65rem; border-radius: 50%; background: var(--line) }
button span { flex: 1 }
button small { display: block }
button b, button i, button small { color: var(--faint); font-size: .78rem; font-weight: 400; font-style: normal }
button.lit { background: var(--back); box-shadow: inset 0 0 0 1px var(--line) }

.cards { display: flex; flex-wrap: wrap; gap: .8rem; margin: 0 0 1.5rem }
.cards div { flex: 1 0 9rem; padding: .7rem 1rem; border-radius: 10px; background: var(--panel) }
dt { color: var(--faint); font-size: .85rem }
dd { margin: 0; font-size: 1.7rem; font-weight: 600; letter-spacing: -.02em }
.tables { display: flex; flex-wrap: wrap; gap: 1.5rem 2.5rem; align-items: start; margin-bottom: 1.5rem; overflow-x: auto }
nav { max-height: 24rem; overflow: auto }
table { flex: 1; border-collapse: collapse; font-size: .88rem; font-variant-numeric: tabular-nums; white-space: nowrap }
nav table { width: 100% }
th, td { padding: .3rem .55rem; border-bottom: 1px solid var(--rule); font-weight: 400; text-align: end }
th:first-child { padding-inline-start: 0; text-align: start }
thead th { position: sticky; top: 0; background: var(--paper); color: var(--faint); font-size: .78rem; font-weight: 600 }
.bar { width: 6rem; background: linear-gradient(90deg, oklch(var(--tint) 255) var(--v), transparent 0) center / 100% 70% no-repeat }
.legend { display: flex; flex-wrap: wrap; gap: .6rem; margin: 0 0 1rem; font-size: .8rem }
.legend .m { padding: 1px 6px; cursor: auto }
footer { position: sticky; bottom: 0; padding: .4rem 0; background: var(--paper) }
.help { margin: 0; color: var(--faint); font-size: .8rem }
kbd { padding: 0 .3em; border: 1px solid var(--rule); border-radius: 4px; font: inherit }
@media (max-width: 46rem) {
  body { padding: 1rem }
  .columns { grid-template-columns: minmax(0, 1fr); gap: 1rem }
  aside { position: static; max-height: 50vh }
}
`;
