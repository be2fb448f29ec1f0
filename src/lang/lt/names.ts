import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "ponas pono ponui poną ponu pone",
    married: "ponia ponios poniai ponią",
    single: "panelė panelės panelei panelę",
    uncle: "dėdė",
    aunt: "teta",
    male: "karalius tėvas brolis kunigas daktaras",
    female: "karalienė motina sesuo daktarė",
  },
  courtesyTitles: wordSet("ponas ponia panelė"),
};
