import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { languageOf } from "../dist/src/lang/languages.js";
import { tellLanguage } from "../dist/src/lang/tell-language.js";
import { tokenized } from "./support/annotate.js";
import { cli } from "./support/cli.js";

const SENTENCES = {
  en: "The keeper said that he would not come back before the winter.",
  de: "Der Wärter sagte, dass er nicht vor dem Winter zurückkommt.",
  es: "El guardián dijo que no volvería antes del invierno.",
  fr: "Le gardien a dit qu'il ne reviendrait pas avant l'hiver.",
  hu: "Az őr azt mondta, hogy nem jön vissza a tél előtt.",
  nl: "De wachter zei dat hij niet voor de winter terug zou komen.",
  nb: "Vokteren sa at hun ikke kommer hjem før vinteren.",
  nn: "Vaktaren sa at ho ikkje kjem heim før vinteren.",
  ru: "Смотритель сказал, что он не вернётся до зимы.",
  ja: "灯台守は冬まで戻らないと言った。",
  ko: "등대지기는 겨울까지 돌아오지 않겠다고 말했다.",
  zh: "看守人说他冬天以前不会回来。",
  da: "Han sagde til mig, at hun ikke havde noget af det.",
  sv: "Vakten sa att han inte kommer tillbaka före vintern.",
  it: "Il guardiano ha detto che non tornerà prima dell'inverno.",
  pt: "O guarda disse que não volta antes do inverno.",
  ca: "El guarda va dir que els seus fills no són amb ell.",
  cs: "Strážce řekl, že se před zimou už nevrátí.",
  pl: "Strażnik powiedział, że nie wróci przed zimą.",
  tr: "Bekçi bu kış için bir daha dönmeyeceğini söyledi.",
  lt: "Sargas sakė, kad jis negrįš iki žiemos.",
  sl: "Čuvaj je rekel, da se pred zimo ne bo vrnil.",
  uk: "Доглядач сказав, що він не повернеться до зими.",
  ar: "قال الحارس إنه لن يعود إلى المنارة في هذا الشتاء.",
  el: "Ο φύλακας είπε ότι δεν θα γυρίσει.",
};

t.test("a sentence tells its language, as text and as CoNLL-U", async (t) => {
  for (const [code, text] of Object.entries(SENTENCES)) {
    const document = tokenized(text);
    t.strictSame([document.language, languageOf(parseConllu(formatConllu([document]))[0])], [code, code]);
  }
});

t.test("spelling tells Danish from Norwegian, where their frequent words do not", async (t) => {
  for (const text of ["Hun er på vej til en station med to æbler.", "Han ventede på en lejlighed i to år."])
    t.equal(tellLanguage(text), "da", text);
  for (const text of ["Hun er på vei til en stasjon med to epler.", "Han er lærer og har en leilighet i Bergen."])
    t.match(tellLanguage(text), /^n[bo]$/, text);
});

t.test("an abbreviation or a date does not end its sentence", async (t) => {
  for (const [language, text] of [
    ["es", "La Arq. Ruiz dirige RR. HH. en los EE. UU. desde mayo."],
    ["fr", "Voir l'art. R. 412-6 et son al. 2 du code."],
    ["de", "Die Frist endet lt. Vertrag gem. § 9 am 3. 4. 2021 um zwölf."],
    ["pt", "A Enga. Reis citou o art. 5 ao Arq. Melo."],
    ["ru", "Пишите на просп. Мира, д. 7, корп. 2, оф. 14 до мая."],
    ["cs", "Narodil se 28. 10. 1990 v Brně."],
    ["sl", "Rojen je bil 5. 3. 1990 v Kranju."],
  ])
    t.equal(tokenized(`${text} ${text}`, { language }).sentences.length, 2, text);
});

t.test("a sentence may end in an abbreviation, or in a word that is spelled like one", async (t) => {
  for (const [language, ...sentences] of [
    ["es", "Vive en EE. UU.", "Marta trabaja en RR.HH.", "¿Milita en CC. OO.?", "Habló con Ud.", "¿Y qué dijo?"],
    ["es", "La Dra. De la Torre vende pan, vino, etc.", "Luis no."],
    ["fr", "Elle aime l'art.", "Paul cite l'art. L121-1 du code."],
    ["pt", "Trabalha na Rocha Ltda.", "Maria esqueceu o cel.", "Ela voltou."],
    ["ru", "Он помог им.", "Они живут на Невском просп.", "Она отдала 5 руб.", "Иван учится в школе им. Горького."],
    ["fr", "Me. Roux cite J.-P. Sartre.", "b) Il est né en 52 av. J.-C.", "Il est mort."],
    ["es", "Llegó a las 5 p. m.", "Luego llamó a Ruiz S.A.", "Después compró un móvil.", "eBay lo vendió."],
    ["de", "Das Kind sog.", "Es bekam Milch, Brei usw.", "Anna schlief."],
    ["en", "It took 20 ms.", "Ms. Lee lives on Elm St.", "She left Fresno, CA.", "Her son saw Henry V.", "He slept."],
  ]) {
    const found = tokenized(sentences.join(" "), { language }).sentences;
    t.strictSame(
      found.map((sentence) => sentence.getComment("text")),
      sentences,
    );
  }
});

t.test("a short English text is English or untold, whatever names and loans it has", async (t) => {
  for (const text of [
    "",
    "Hello",
    "12 34",
    "Ann met Leonardo da Vinci.",
    "La La Land won.",
    "A de facto café",
    "Die, Hal!",
  ])
    t.ok([undefined, "en"].includes(tellLanguage(text)), text);
  t.equal(tellLanguage("She moved from Los Angeles to El Paso de Las Cruces."), "en");
});

t.test(
  "a book is judged by more than its front matter, and an unknown language is not taken for a known one",
  async (t) => {
    t.equal(tellLanguage(`${SENTENCES.en} `.repeat(100) + `${SENTENCES.fr} `.repeat(1000)), "fr");
    t.equal(tellLanguage("Umlindi wathi ngeke abuye ngaphambi kobusika ngoba ulwandle lukhulu. ".repeat(4)), "und");
  },
);

t.test("the end of a domain is no word", async (t) => {
  t.equal(tellLanguage("Tienda.com cierra la sede de Vigo, que se abrió de golpe a la par que una filial."), "es");
});

t.test("terse English is English", async (t) => {
  const codes = Array.from({ length: 60 }, (_, i) => `xq${"bkzv"[i % 4]}${"jwz"[i % 3]}${"qxkfv"[i % 5]}`);
  for (const text of [
    `Tom Reed, 61, admitted overnight. He complains: dizziness, palpitations, blurred vision, numbness. History:
    hypertension, diabetes, asthma, gout. Takes warfarin, ramipril, insulin. Pulse irregular, ankles swollen, reflexes
    normal. Ordered: echocardiogram, electrolytes, thyroid panel.`,
    `Preheat oven. Cream butter, sugar. Beat eggs, vanilla. Sift flour, baking powder, salt. Fold gently. Grease tin, pour
    batter, bake forty minutes. Cool completely. Dust lightly, slice thinly, serve warm.`,
    `Nora runs the depot. She keeps this list.\n\n${codes.join("\n")}`,
  ])
    t.equal(tellLanguage(text), "en", text.slice(0, 20));
  const german = `Ofen vorheizen. Butter, Zucker schaumig rühren. Eier trennen, steif schlagen, vorsichtig unterheben.
    Mehl sieben, langsam zugeben. Form einfetten, Teig einfüllen, glatt streichen, goldbraun backen. Danach abkühlen
    lassen, stürzen, bestäuben, schneiden, lauwarm servieren, trocken lagern.`;
  t.not(tellLanguage(german), "en");
});

t.test("language= takes any code, which the document keeps", async (t) => {
  const told = ["pt-BR", "EN_us", "deu", "no", "nn", "cs"].map((language) => tokenized("a", { language }).language);
  t.strictSame(told, ["pt", "en", "de", "no", "nn", "cs"]);
  t.match(await cli("ReadText Tokenize language=German", { input: "" }), { status: 2, stderr: /no language code/ });
});
