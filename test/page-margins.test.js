import t from "tap";
import { read } from "./support/reading.js";

/** The text read from an A4 file whose pages have lines of `[distance from the top, words, size of type]`. */
async function textOf(pages) {
  const objects = pages.flatMap((lines, i) => {
    const shown = lines.map(([y, words, size = 11]) => `BT /F ${size} Tf 50 ${842 - y} Td (${words}) Tj ET`).join("\n");
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * i} 0 R >>`,
      `<< /Length ${shown.length} >>\nstream\n${shown}\nendstream`,
    ];
  });
  objects.unshift(
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
  );
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join("");
  return (await read(Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`), "a.pdf")).text;
}

const GOODS = ["chairs", "desks", "lamps", "pens", "rugs", "cups"];
const prose = (i) => [300, `Helen Ortiz ordered ${GOODS[i]} for the new office in Leeds last week.`];
const pagesOf = (count, linesOf) => Array.from({ length: count }, (_, i) => [prose(i), ...linesOf(i)]);

for (const [name, pages] of Object.entries({
  "numbers that differ from page to page": pagesOf(4, (i) => [[60, `Invoice no. ${4711 + 13 * i}`]]),
  "invoices that are numbered in a row": pagesOf(4, (i) => [[60, `Invoice no. ${4711 + i}`]]),
  "the dates of days in a row": pagesOf(4, (i) => [[60, `Date: 2025-03-0${i + 1}`]]),
  "totals of which most are equal": pagesOf(5, (i) => [[780, `Total due: ${i === 3 ? "1,200.50" : 500} EUR`]]),
  "bare totals at the foot": pagesOf(3, (i) => [[780, `${[1200, 845, 77][i]}`]]),
  "a lone total": pagesOf(1, () => [[780, "1200"]]),
  "small print at the edge that differs": pagesOf(3, (i) => [[30, `Order of ${GOODS[i]}`, 8]]),
  "what is repeated in the middle of a page": pagesOf(3, () => [[500, "Payment is due in thirty days."]]),
  "a table's rows, and its repeated head": pagesOf(3, (i) =>
    Array.from({ length: 8 }, (_, row) => [90 + 24 * row, row ? `2025-0${i + 1}-1${row} ${row}0.50` : "Date Balance"]),
  ),
})) {
  t.test(`a PDF keeps ${name}`, async (t) => {
    const text = await textOf(pages);
    const lost = pages.flat().filter(([, words]) => !text.includes(words));
    t.strictSame(lost, []);
  });
}

t.test("a PDF loses the heads and numbers that run through its margins", async (t) => {
  for (const linesOf of [
    (i) => [
      [50, "Report 2025"],
      [800, `Page ${i + 1} of 6`],
    ],
    (i) => [
      [50, i % 2 ? "Ortiz and Baker" : "Office goods"],
      [710, `- ${1123 + i} -`],
    ],
    (i) => [[50, `${1123 + i} Journal of Goods 12`]],
    (i) => [
      [50, `Chapter ${i < 3 ? 1 : 2}`],
      [800, `2-${i + 1}`],
    ],
    (i) => (i > 0 ? [[800, ["i", "1", "2", "3", "4"][i - 1]]] : []),
  ])
    t.equal(await textOf(pagesOf(6, linesOf)), await textOf(pagesOf(6, () => [])));
  t.notMatch(await textOf(pagesOf(1, () => [[800, "1"]])), /1/);
});

t.test("a page's number may start anywhere, if something shows what it is", async (t) => {
  for (const linesOf of [
    (i) => [[800, `Page ${340 + i}`]],
    (i) => [[800, `Seite ${71 + i} von 90`]],
    (i) => [[30, `Case 2:19-cv-77 Filed 05/06/19 Page ${i + 1} of 4 PageID ${88 + i}`]],
    (i) => [[810, `ORLA000${512 + i}`]],
    (i) => [[670, `${57 + i}`]],
  ])
    t.equal(await textOf(pagesOf(4, linesOf)), await textOf(pagesOf(4, () => [])), linesOf(0)[0][1]);
  const runOn = (i) => [0, 1, 2, 3].map((row) => [100 + 13 * row, `and then she asked for more ${GOODS[i]} and`]);
  t.notMatch(await textOf([0, 1, 2].map((i) => [[50, `A YEAR OF GOODS ${96 + i}`], ...runOn(i)])), /YEAR/);
  for (const [y, label] of [
    [60, "Invoice "],
    [60, "INV-00"],
    [800, "Order 00"],
    [670, "Ticket "],
  ])
    t.match(await textOf(pagesOf(4, (i) => [[y, `${label}${512 + i}`]])), `${label}513`);
});

t.test("a single page loses what a browser printed around it, but no other address", async (t) => {
  const printed = (foot) =>
    textOf(
      pagesOf(1, () => [
        [20, "5/6/25, 9:14 AM Goods", 7],
        [825, foot, 7],
      ]),
    );
  t.equal(await printed("https://example.org/goods 1/1"), await textOf(pagesOf(1, () => [])));
  t.match(await printed("https://example.org/goods"), /Goods.*example/s);
});
