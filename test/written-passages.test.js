import t from "tap";
import { passages } from "../scripts/people/passages.js";

t.test("every mark of the written passages stands where it should", async (t) => {
  const faulty = passages().filter(({ text, mentions, quotations }) => {
    const people = new Set(mentions.map(({ entity }) => entity));
    return (
      /[[\]{}¶]/.test(text) ||
      mentions.some(({ start, end }) => !/^\S(?:.*\S)?$/.test(text.slice(start, end))) ||
      quotations.some(
        ({ start, speaker, addressee }) =>
          !people.has(speaker) || speaker === addressee || !/[\p{Pi}\p{Pf}\p{Pd}\p{Ps}"']/u.test(text[start]),
      )
    );
  });
  t.strictSame(faulty, []);
});

t.test("no passage that is held out is also fitted to", async (t) => {
  const all = passages();
  t.equal(new Set(all.map(({ text }) => text)).size, all.length);
  t.ok(all.filter(({ isHeldOut }) => isHeldOut).length > all.length / 6);
});
