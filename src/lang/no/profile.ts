import type { Profile } from "../definition.js";
import { nordicWords } from "../nordic.js";

const SPELLING = /øy|[kg]j|sjon|ei|øp|het(?:e[nr]|ene)?$|([fgklnprst])\1t?$|^(?:ut|opp|inn|av)./;

export const profiles: Profile[] = [
  {
    code: "nb",
    script: "Latn",
    letters: "æøåéòô",
    spelling: SPELLING,
    words: nordicWords(
      "",
      `sier ble noe noen mer mot man vært mye kommer blitt hva flere mener første fikk nye gjøre siden
    uten igjen helt hele se gjør hvordan fått aldri disse gikk hvem deres`,
    ),
    isExpected: true,
  },
  {
    code: "nn",
    script: "Latn",
    letters: "æøåéòô",
    spelling: SPELLING,
    words: nordicWords(
      "en et jeg ikke hun fra hvor hvis bare dem selv være ham hennes sammen nå",
      `ein dei ikkje eit frå ei seier eg vart meir mot ho noko nokon vore meiner fekk berre no då vere
    mykje kjem fleire me vert vera sjølv kva òg både anna gjer heilt heile gå fått utan gjekk sjå
    blei korleis sidan hennar saman kven`,
    ),
    isExpected: true,
  },
];
