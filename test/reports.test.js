// Clauses that report another, verbs that may give a name, and people who have none.
import t from "tap";
import { Cast } from "../dist/src/people/cast.js";
import { reportAbove } from "../dist/src/people/clauses.js";
import { peopleRules } from "../dist/src/people/index.js";
import { Story } from "../dist/src/people/story.js";
import { classesOf, entitiesOf, taggedDraftOf } from "./support/drafts.js";

const classes = classesOf({
  VERB: "said told thinks wrote won left came called waved ran",
  AUX: "had",
  ADV: "later",
  SCONJ: "that",
  CCONJ: "and",
  ADP: "to",
  DET: "The A",
  NOUN: "clerk man miller aunt",
});
const storyOf = (marked) => new Story(taggedDraftOf(marked, classes), new Cast());

t.test("a clause knows who reports it, and to whom", async (t) => {
  const above = (marked) => {
    const story = storyOf(marked);
    return reportAbove(story, story.profiles.length - 1).filter((i) => i !== undefined);
  };
  t.same(above("{Ivo} said {he} won."), [0]);
  t.same(above("{Ivo} thinks {he} won."), [0]);
  t.same(above("{Ivo} had later told {Olek} that {he} won."), [0, 1]);
  t.same(above("{Ivo} wrote to {Olek} that {he} had won."), [0, 1]);
  t.same(above("{Ivo} came and {he} won."), []);
  t.same(above("{Ivo} waved. {He} won."), []);
});

t.test("a pronoun is not the one whom it reports of", async (t) => {
  t.same(entitiesOf("{He} said {Ivo} won.", { classes, links: [0, 0] }), ["He", "Ivo"]);
  t.same(entitiesOf("{Ivo} said {he} won.", { classes, links: [0, 0] }), ["Ivo he"]);
});

t.test('"called" gives a name only where it can be a participle', async (t) => {
  const links = [0, 0];
  t.same(entitiesOf("{He} called {Ivo} and left.", { classes, links }), ["He", "Ivo"]);
  t.same(entitiesOf("{Olek} called {Olek Brun}.", { classes, links }), ["Olek", "Olek Brun"]);
  t.same(entitiesOf("{The clerk} called {Ivo}.", { classes, links }), ["The clerk", "Ivo"]);
  t.same(entitiesOf("{A man} called {Ivo} came.", { classes, links }), ["A man Ivo"]);
});

t.test("a text is a tale where descriptions recur as subjects, and names are fewer in a good part of it", async (t) => {
  const [miller, ivo] = ["{The miller} ran. ", "{Ivo} ran. "];
  t.ok(storyOf(miller.repeat(300) + ivo.repeat(100)).isTale);
  t.notOk(storyOf(miller.repeat(300) + ivo.repeat(3000)).isTale);
  t.notOk(storyOf(miller.repeat(5)).isTale, "a snippet has weights of its own");
});

t.test("in a tale, a name takes in a nameless person only if the network is for it", async (t) => {
  const draft = taggedDraftOf(`${"{The miller} ran. ".repeat(300)}{Ivo} came.`, classes);
  const isTaken = (probability) => {
    draft.spans[300].antecedents = [299, 300].map((index, at) => ({
      index,
      probability: at ? 1 - probability : probability,
    }));
    const { spans } = peopleRules().revise(draft);
    return spans[300].entity === spans[299].entity;
  };
  t.same([0.49, 0.95].map(isTaken), [false, true]);
});
