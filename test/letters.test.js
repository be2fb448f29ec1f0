import t from "tap";
import { entitiesOf } from "./support/drafts.js";

/** The network sees no link, so only the layout can join anything. */
const laidOut = (text, language) => entitiesOf(text, { links: {}, language });

t.test("each letter has its own writer and reader", async (t) => {
  const signed =
    "Dear {Otto},\n\n{I} miss {you}.\n\nYours,\n{Lena}\n\nDear {Lena},\n\nSo do {I}.\n\nYours ever,\n{Otto}";
  t.strictSame(entitiesOf(signed), ["Otto you I Otto", "I Lena Lena"]);
  const headed = "{Lena} to {Otto}\n\nHere {I} am.\n\n{Otto}’s diary\n\nToday {I} slept.";
  t.strictSame(entitiesOf(headed), ["Lena I", "Otto Otto I"]);
  t.strictSame(entitiesOf("Hallo {Otto},\n\n{ich} komme.\n\nViele Grüße\n{Lena}", { language: "de" }), [
    "Otto",
    "ich Lena",
  ]);
});

t.test("the signer is I, however the letter closes, even where the network has missed the name", async (t) => {
  for (const closing of [
    "Cheers, Lena",
    "-- Lena",
    "Lots of love,\nLena xxx",
    "Kind regards\n\nLena\nHead of Sales",
    "Kind regards,\rLena\rHead of Sales",
    "Many thanks,\nLena | Sales",
  ])
    t.strictSame(laidOut(`The boat is sold, and {I} have the money.\n\n${closing}`), ["I Lena"], closing);
});

t.test("a greeting names the reader, who is not I, even if nobody signs", async (t) => {
  for (const greeting of ["{Otto},", "Good morning {Otto}!", "Hi, {Otto} -", "{Dearest Otto},"]) {
    const entities = entitiesOf(`${greeting}\n\nToday {I} sold the boat.`, { links: { 1: 0 } });
    t.strictSame(entities, ["Otto", "I"], greeting);
  }
});

t.test("a postscript is the signer's too", async (t) => {
  t.strictSame(laidOut("Dear {Otto},\n\nIt is sold.\n\nLove,\n{Lena}\n\nP.S. {I} kept the oars."), ["Otto", "Lena I"]);
});

t.test("a list's item and a last heading are no signatures", async (t) => {
  for (const ending of [" one more:\n- {Lena}", " these.\n\n- Otto\n- {Lena}", " nobody.\n\n{Lena}"])
    t.strictSame(laidOut(`Then {I} invited${ending}`), ["I", "Lena"], ending);
});
