import t from "tap";
import { load } from "udcoref";
import { read, speechOf } from "./support/reading.js";

const speechIn = async (text, file) => speechOf(await read(text, file));

t.test("a line that credits a post names its speaker", async (t) => {
  for (const credit of [
    "NAME wrote:\n",
    "NAME wrote: ",
    "NAME a écrit :\r\n",
    "On Mon, 3 May 2024 at 10:02, NAME wrote:\n",
    "Posted by NAME on May 3, 2024\n\n",
    "Posted on 3 May 2024 by NAME\n",
    "★★★★☆ Reviewed by NAME\n",
    "Reviewed by NAME. ",
    "Comment 3 by NAME\n",
    "by NAME » Fri May 03, 2024 10:02 am\n",
    "**NAME** commented 2 days ago\n\n",
    "NAME added a comment - 03/May/24 10:02\n",
    "NAME — Today at 10:02 AM\n",
  ]) {
    const text = `${credit.replace("NAME", "Ida Berg")}I row.\n\nI sail.\n\n${credit.replace("NAME", "tom_82")}I swim.`;
    t.strictSame(await speechIn(text), ["Ida Berg: I row .", "Ida Berg: I sail .", "tom_82: I swim ."], credit);
  }
  t.strictSame(await speechIn("@ida\nI row.\n\n@per\n@ida I swim.\n\n@uta · 2h\nI sail."), [
    "ida: I row .",
    "per: @ida I swim .",
    "uta: I sail .",
  ]);
});

t.test("a credit may stand below its post or its title, and fields are no speakers", async (t) => {
  t.strictSame(await speechIn("I row.\nReviewed by Ida\n\nI swim.\nReviewed by Per\n"), [
    "Ida: I row .",
    "Per: I swim .",
  ]);
  const review = (title, name) => `${title}\nReview by ${name}\nPros: light\nCons: I sank.\n\n`;
  t.strictSame(await speechIn(review("I love it!", "Guest") + review("My worst boat", "Guest")), [
    ...["I love it !", "Pros : light", "Cons : I sank ."].map((words) => `Guest 1: ${words}`),
    ...["My worst boat", "Pros : light", "Cons : I sank ."].map((words) => `Guest 2: ${words}`),
  ]);
});

t.test("what a post quotes stays its writer's", async (t) => {
  for (const [file, quotation] of [
    ["a.txt", "Ida wrote:\nI row.\n\n"],
    ["a.txt", "Ida wrote:\r\nI\r\nrow.\r\n\r\n"],
    ["a.md", "> I row.\n\n"],
    ["a.html", "<blockquote><p>Ida wrote:<p>I row.</blockquote><p>"],
  ]) {
    const gap = file === "a.html" ? "<p>" : "\n\n";
    const text = ["Posted by Ida", "I row.", "Posted by Per", `${quotation}I swim.`].join(gap);
    t.strictSame(await speechIn(text, file), ["Ida: I row .", "Ida: I row .", "Per: I swim ."], file);
  }
});

t.test("stories, articles, code and chats have no posts", async (t) => {
  for (const text of [
    'Ida said:\n\n"I row."\n\nPer replied:\n\n"I swim."\n\nI left.',
    "Ida said:\n\n--I row.\n\nPer asked:\n\n--May I?",
    "He wrote:\nI row.\n\nShe wrote:\nI swim.",
    'By Ida Berg on 3 May 2024\n\nThe ferry sank. "I swam," said Per.',
    "Ibsen wrote Brand in 1865\nI read it.\n\nHamsun wrote Pan in 1894\nI liked it.",
    "Code review:\nI read it.\n\nFeatures added:\nI added two.",
    "Monday, 10:30 pm\nI rowed.\n\nTuesday, 9:15 am\nI swam.",
    "@Before\nvoid setUp() {\n}\nI add a test.\n@Test\nvoid run() {\n}\nI run it.",
  ])
    t.strictSame(await speechIn(text), [], text);
  t.match(await speechIn("Ida: I row.\nPer: I got this.\nUta wrote:\nI sail.\nIda: Do you?"), { 0: /^Ida/, 1: /^Per/ });
});

t.test("different posters are different people", async (t) => {
  const text =
    "My boat leaks. What can I do?\n\nIda Berg wrote:\nI had the same fault.\n\ntom_82 wrote:\nI sent mine back.";
  const resolver = await load();
  const { entities } = await resolver.resolve(text);
  const selves = entities.map(({ mentions }) => mentions.filter(({ text }) => text === "I").length);
  t.strictSame(selves.filter(Boolean), [1, 1, 1]);
});
