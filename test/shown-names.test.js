import t from "tap";
import { cli } from "./support/cli.js";
import { read, sentencesOf, speechOf } from "./support/reading.js";

const vtt = (...cues) =>
  `WEBVTT\n\n${cues.map((cue, i) => `${i + 1}\n00:${10 + i}.000 --> 00:${11 + i}.000\n${cue}\n`).join("\n")}`;
const spoken = async (...cues) => speechOf(await read(vtt(...cues), "a.vtt"));

t.test("a meeting's speaker is the name in what its tool shows", async (t) => {
  for (const [shown, name = "Helen Ortiz"] of [
    ["Helen Ortiz (she/her)"],
    ["Helen Ortiz | Head of sales"],
    ["Helen Ortiz - Acme"],
    ["Helen Ortiz, PhD"],
    ["Helen Ortiz, Acme"],
    ["[EXT] Ortiz, Helen"],
    ["Helen Ortiz 🌻"],
    ["helen's iPhone", "helen's iPhone"],
    ["+1 555 0100", "+1 555 0100"],
  ]) {
    const expected = ["Tom: Who came ?", `${name}: I did .`, "Tom: Good ."];
    t.strictSame(await spoken("Tom: Who came?", `${shown}: I did.`, "Tom: Good."), expected);
    t.strictSame(await spoken("<v Tom>Who came?", `<v ${shown}>I did.`, "<v Tom>Good."), expected);
  }
  t.strictSame(await spoken("Tom (Sales): Yes.", "Tom (Legal): No."), ["Tom (Sales): Yes .", "Tom (Legal): No ."]);
  t.strictSame(await spoken("IDA (V.O.): Yes.", "IDA (softly): No."), ["IDA: Yes .", "IDA: No ."]);
  t.match((await spoken("Tom: Yes.", "Ida: No.", "So the point is: we go."))[2], "Ida: So the point is");
});

t.test("a table has a quotation's words without the cues between them", async (t) => {
  const input = vtt("Tom: I came", "Tom: by <i>boat</i>.", "Ida: Good.");
  t.match(
    (await cli("ReadText format=vtt Tokenize WriteTable rows=quotations", { input })).stdout,
    ",I came by boat.,",
  );
});

const HEAD = "From: Ida <ida@example.org>\nTo: Per <per@example.org>\n";
const mail = (body, head = HEAD) => read(Buffer.from(`${head}\n${body}`), "a.eml");
const multipart = (kind, ...parts) =>
  mail(
    `${parts.map(([type, body]) => `--b\nContent-Type: ${type}\n\n${body}\n`).join("")}--b--\n`,
    `${HEAD}Content-Type: multipart/${kind}; boundary=b\n`,
  );

t.test("the line above a quoted mail gives its writer, and never its date", async (t) => {
  for (const [line, writer = "Uta Kern"] of [
    ["On 3/3/25 9:14 AM, uta@example.org wrote:", "uta@example.org"],
    ["Le 3 mars 2025 à 09:14, uta@example.org a écrit :", "uta@example.org"],
    ["On 3/3/25 9:14 AM, per@example.org wrote:", "Per"],
    ["---- On Mon, 03 Mar 2025 09:14:00 +0100 Uta Kern <uta@example.org> wrote ----"],
    ["---- Uta Kern wrote ----"],
    ["On Mon, Mar 3, 2025 at 9:14 AM Uta Kern wrote:"],
    ["On 3 March, Uta Kern <uta@example.org> wrote:"],
    ["Uta Kern <uta@example.org> wrote on 03/03/2025 09:14:00 AM:"],
  ])
    for (const marks of line.includes("March,") || line.startsWith("Uta") ? ["> "] : ["> ", ""])
      t.equal(speechOf(await mail(`I buy.\n\n${line}\n\n${marks}I sell.`))[1], `${writer} to Ida: I sell .`, line);
});

t.test("a sender's name has no list and no department in it", async (t) => {
  for (const from of [
    `"'Uta Kern' via Crew"`,
    '"Kern, Uta (Finance)"',
    '"[EXT] Uta Kern"',
    '"Crew on behalf of Uta Kern"',
  ])
    t.match(speechOf(await mail("I sell.", `From: ${from} <crew@example.org>\n`)), [/^Uta Kern: /]);
  const list = "From: Uta via Crew <crew@example.org>\nTo: Crew <crew@example.org>\n";
  t.strictSame(speechOf(await mail("I sell.", list)), ["Uta to Crew: I sell ."]);
});

t.test("a mail with copies is said to no one person", async (t) => {
  t.strictSame(speechOf(await mail("I sell.", `${HEAD}Cc: uta@example.org\n`)), ["Ida: I sell ."]);
  t.strictSame(speechOf(await mail("I sell.", `${HEAD}Cc: ida@example.org\n`)), ["Ida to Per: I sell ."]);
  for (const rest of ["\nCc: Per", "\nKopia: Per <per@example.org>", ", Per <\nper@example.org>\nSubject: Boat"])
    t.strictSame(speechOf(await mail(`From: Uta\nTo: Ida <ida@example.org>${rest}\n\nI sell.`)), ["Uta: I sell ."]);
});

t.test("the labels and dates of headers are no words", async (t) => {
  const quoted = "*Von:* Uta (Sales)\nGesendet: Montag, 3. März 2025 08:00\nAn: Lund, Per\n\nI sell.";
  t.strictSame(sentencesOf(await mail(quoted)), ["Ida", "Per", "Uta", "I sell ."]);
});

t.test("the sender speaks again after a forwarded message", async (t) => {
  for (const type of ["text/plain", "text/html"]) {
    const forward = ["message/rfc822", "From: Uta <uta@example.org>\nTo: Ida <ida@example.org>\n\nI sell."];
    const [before, after] = ["I pass it on.", "I buy."].map((text) => [
      type,
      type.endsWith("html") ? `<p>${text}</p>` : text,
    ]);
    t.strictSame(speechOf(await multipart("mixed", before, forward, after)), [
      "Ida to Per: I pass it on .",
      "Uta to Ida: I sell .",
      "Ida to Per: I buy .",
    ]);
  }
});

t.test("a mail's HTML is read where its plain part does not say the same", async (t) => {
  const textOf = async (plain, html) =>
    (await multipart("alternative", ["text/plain", plain], ["text/html", html])).text;
  const [notice, news] = ["This message needs another viewer.", "Uta has joined us and will lead sales."];
  t.equal(await textOf(notice, `<p>${news}`), `${HEAD}\n${news}\n`);
  t.match(await textOf(notice, "<p>Uta left."), "Uta left.");
  t.equal(await textOf("", `<div style="display:none">Open me</div><p>${news}`), `${HEAD}\n${news}\n`);
  t.match(await textOf(news, `<p>${notice}`), news);
  t.equal(await textOf(`*${news}*`, `<b>${news}</b>`), `${HEAD}\n*${news}*\n`);
});

t.test("a room, a role or a firm before a name is not the speaker", async (t) => {
  const speakers = async (...voices) =>
    (await spoken(...voices.map((voice) => `<v ${voice}>Yes.`))).map((line) => line.split(":")[0]);
  t.strictSame(await speakers("Desk 4 - Xu", "Guest - Helen Ortiz", "Orla | Tom Vale"), [
    "Xu",
    "Helen Ortiz",
    "Tom Vale",
  ]);
  for (const unclear of [
    ["Main Hall - Xu", "Main Hall - Okoro"],
    ["Xu Okoro | Thomas Cook", "Desk 4 - Guest"],
  ])
    t.strictSame(await speakers(...unclear), unclear);
});

t.test("the words before a colon in a cue stay, unless they are a name", async (t) => {
  for (const words of ["This is my point", "The truth is", "Here's why", "Look, Tom"])
    t.equal(
      (
        await read(vtt("Tom: Yes.", `${words}: no.`, "Ida: Why?", `${words}: no.`, "Tom: Oh."), "a.vtt")
      ).markup.plain.split(words).length,
      3,
      words,
    );
  t.match((await spoken("Tom: Yes.", "Ida: No.", "Listen, Per: go."))[2], "Ida: Listen , Per");
  t.strictSame(await spoken("Vale, Tom: Yes.", "Berg, Ida: No."), ["Tom Vale: Yes .", "Ida Berg: No ."]);
});

t.test("a mail's own words about who wrote something start no quoted mail", async (t) => {
  for (const line of [
    "In 1912 at 23:40 Uta Kern wrote:",
    "On 14 April 1912 at 23:40 the mate wrote:",
    "-- as Uta wrote --",
    "--- so my aunt wrote ---",
  ])
    t.equal(speechOf(await mail(`${line}\n\nI sell.`)).at(-1), "Ida to Per: I sell .", line);
});
