import t from "tap";
import { placesIn } from "../dist/src/text/structure/places.js";
import { partsOf, read, sentencesOf, speechOf } from "./support/reading.js";

const srt = (...cues) =>
  cues.map((cue, i) => `${i + 1}\r\n00:00:0${i},000 --> 00:00:0${i + 1},500\r\n${cue}\r\n`).join("\r\n");

t.test("a sentence of subtitles crosses cues, and has their times and their voice", async (t) => {
  const text = `WEBVTT - Meeting\n\nNOTE it is\nshort\n\nfirst\n00:01.000 --> 00:02.000 align:left\n<v.loud Ida Berg>I asked <i>Tom</i></v>

00:02.000 --> 00:02.000\n<v Ida Berg>&amp; <00:02.100>Eva.\n\n01:00:03.000 --> 01:00:04.000\n<v Tom>[coughs] I came.`;
  const document = await read(text, "a.vtt");
  t.equal(document.text, text);
  t.strictSame(speechOf(document), ["Ida Berg: I asked Tom & Eva .", "Tom: I came ."]);
  const { words } = document.sentences[0];
  t.strictSame(placesIn(document.structure)([words[0].range[0], words.at(-1).range[1]]).time, { start: 1, end: 2 });
  t.match(document.structure.cues.at(-1), { from: 3603, to: 3604 });
});

t.test("names and dashes in subtitles part their speakers", async (t) => {
  const tool = await read(srt("Ida Berg: I think", "Ida Berg: that it works.", "Tom: Do you?"), "a.srt");
  t.strictSame(speechOf(tool), ["Ida Berg: I think that it works .", "Tom: Do you ?"]);
  const film = await read(
    srt("{\\an8}IDA: Come in", "and sit.", "- Here\r\n- There", "Look: a boat.", "Yes."),
    "a.srt",
  );
  t.strictSame(speechOf(film), ["IDA: Come in and sit ."]);
  t.strictSame(sentencesOf(film).slice(1, 3), ["Here", "There Look : a boat ."]);
});

t.test("captions that roll give each line once", async (t) => {
  const cues = ["we<00:00:00.5><c> sailed</c>", "we sailed", "we sailed\nat<00:00:02.5><c> dawn</c>"];
  t.equal((await read(`WEBVTT\n\n${srt(...cues)}`, "a.vtt")).markup.plain, "we sailed at dawn");
});

const HEAD =
  'From: =?utf-8?Q?Zo=C3=AB_Hart?= <zoe@example.org>\r\nTo: "Lund, Per" <per@example.org>\r\nSubject: Boat\r\n';
const mail = (body, headers = "") => read(Buffer.from(`${HEAD}${headers}\r\n${body}`), "a.eml");

t.test("a mail is its sender's, and each quotation that of its own", async (t) => {
  const thread = `I agree.\n\nOn Mon, Mar 3, 2025 at 9:05 AM P. Lund <\nper@example.org> wrote:\n\n> I paid.\n>
> Am 02.03.2025 um 08:00 schrieb Uta Kern:\n>> I sell.\n\nI thank you.`;
  t.strictSame(speechOf(await mail(thread)), [
    "Zoë Hart to Per Lund: I agree .",
    "Per Lund to Zoë Hart: I paid .",
    "Uta Kern to Per Lund: I sell .",
    "Zoë Hart to Per Lund: I thank you .",
  ]);
  const outlook =
    "I agree.\n\nFrom: Kern, Uta [mailto:uta@example.org]\nSent: Monday\nTo: Zoë Hart; Per Lund\n\nI sell.";
  t.strictSame(speechOf(await mail(outlook)), ["Zoë Hart to Per Lund: I agree .", "Uta Kern: I sell ."]);
  t.strictSame(speechOf(await mail("> I sell.\nI buy.")), ["Zoë Hart to Per Lund: I buy ."]);
});

t.test("a mail is decoded, whether it is in HTML or has attachments", async (t) => {
  const page = "<p>I agree.<p>On 3 March 2025, Uta wrote:<blockquote><p>I sell.</blockquote>";
  const parts = `--b\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: base64\r\n\r\n${btoa(page)}\r
--b\r\nContent-Type: application/pdf\r\nContent-Disposition: attachment; filename=bill.pdf\r\n\r\nx\r\n--b--\r\n`;
  const document = await mail(parts, "Content-Type: multipart/mixed; boundary=b\r\n");
  t.strictSame(speechOf(document), ["Zoë Hart to Per Lund: I agree .", "Uta to Zoë Hart: I sell ."]);
  t.match(document.warnings, [/^a.eml: its attachments are not read \(bill.pdf\)/]);
});

t.test("transcripts are read as tools export them", async (t) => {
  const speakers = async (text) => speechOf(await read(text)).map((speech) => speech.split(":")[0]);
  for (const [text, expected] of [
    ["Ida Berg  0:03\nI came\n\nSpeaker 2  1:12\nDid you?", ["Ida Berg", "Speaker 2"]],
    ["Berg, Ida (00:03)\r\nI came.\r\nTom (00:09)\r\nDid you?", ["Berg, Ida", "Tom"]],
    [
      "[0:00.0 --> 0:02.5] [SPEAKER_00]: I came.\n[0:02.5 --> 0:04.0] [SPEAKER_01]: Did you?",
      ["SPEAKER_00", "SPEAKER_01"],
    ],
    ["[Ida] I came.\n[Tom Lund]\nDid you?", ["Ida", "Tom Lund"]],
    [" 1  Q.  Did you go?\n 2  A.  I did.\nTHE COURT: Go on.\n 4  Q.  Why?", ["Q", "A", "THE COURT", "Q"]],
    ["[Music] I came\n[Applause] did you\n[Music] so", []],
    ["Q. Which is red?\nA. Snow\nB. Blood\nQ. Which is white?\nA. Snow\nB. Blood", []],
  ])
    t.strictSame(await speakers(text), expected, text);
  const timed = await read("Ida  0:03\nI came.\n\nTom  1:12\nDid you?");
  t.match(timed.structure.cues, [{ from: 3, to: 72 }, { from: 72 }]);
  t.strictSame(
    partsOf(await read("[18:02] Ida: I came.\n[18:03] Tom: Did you?"), "cues"),
    [],
    "a chat tells the time of day",
  );
});

t.test("a turn of JSON names its speaker in any case, or by a name or a role, or else gets a warning", async (t) => {
  const readRecord = (record) => read(JSON.stringify(record), "a.jsonl");
  for (const turn of [
    { Speaker: "Ida" },
    { role: "Ida" },
    { role: "user", name: "Ida" },
    { speaker: "Ida", name: "x" },
  ]) {
    const document = await readRecord({ turns: [{ ...turn, text: "I came." }] });
    t.strictSame([speechOf(document), document.warnings], [["Ida: I came ."], []]);
  }
  t.strictSame(speechOf(await readRecord({ text: "I came.", Speakers: ["Ida"] })), ["Ida: I came ."]);
  const { warnings } = await readRecord({ turns: [{ who: "Ida", text: "I came." }] });
  t.match(warnings, [/^a.jsonl:1: a turn has no "speaker", and its "who" is not used/]);
});
