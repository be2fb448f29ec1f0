/** The languages without a folder, which are here to be told from those that have one. */
import type { Profile } from "./definition.js";

/** By script and code. */
const OTHERS: Record<string, Record<string, [letters: string, words: string]>> = {
  Latn: {
    gl: [
      "áéíóúñ",
      `de a o que e do da en un unha os as se non para por con no na dos das máis é como ao pero súa seu ou foi xa polo pola
      coa co cando moi tamén ten ser nos entre sobre este esta`,
    ],
    ro: [
      "ăâîșțşţ",
      `de și şi în a la cu că pe o un nu se din este care mai pentru să au al sau ce fost sunt ca lui el ea dar fi are`,
    ],
    la: ["", "et in est non ad ut cum quod qui quae sed ab ex de si a sunt esse per aut nec enim autem eius vel atque"],
    eo: ["ĉĝĥĵŝŭ", "la kaj de en estas al ne mi li ŝi ke por kun estis sed tiu kiu aŭ pri sia ĉiu vi ili"],
    af: [
      "ëêïô",
      `die van en in is het nie te dat wat op vir met sy hy ek om was aan word sal ook as maar hulle ons jy my se deur kan
      haar hom tot of uit na baie gesê wees moet`,
    ],
    is: ["áðéíóúýþæö", "og að í á sem er til um við með hann hún það var ekki en af fyrir ég eru þá sig frá eða hefur"],
    fi: [
      "äö",
      `ja on ei että oli se hän ovat mutta kun tai myös ole joka sen kuin niin hänen mukaan jo vain minä mitä tämä ne jos
      ollut sitä kanssa nyt olla`,
    ],
    et: ["äöüõšž", "ja on ei et ta oli see kui ka mis aga oma ning või siis ma nii kes seda tema mida veel selle ole"],
    sk: [
      "áäčďéíĺľňóôŕšťúýž",
      `a sa v na je že s z o do to aj vo k za by ale si pre som ako po tak bol bola bolo od sú jeho ktorý ktorá ktoré alebo
      už čo len keď zo má pred ho mu ja on ten aby podľa nie však`,
    ],
    hr: [
      "čćđšž",
      "i je u se na da za su od s sa a ne o koji što će to iz ili kao bi sam ali nije po do bio koja ga ima biti te",
    ],
    lv: ["āčēģīķļņšūž", "un ir ka ar no par uz kas bet arī vai to lai kā bija nav viņš viņa es tā pēc tas savu"],
    sq: ["çë", "të e në dhe i një për me që nga së është se ka do më nuk u si ose tij"],
    eu: ["ñ", "eta da ez du bat ere zen izan dira edo baina bere zuen dute egin behar hau ditu"],
    cy: ["âêîôûŵŷ", "y yn a i o ar yr ei mae ac am wedi bod gan eu fod hyn ond oedd neu gyda"],
    ga: ["áéíóú", "an agus na a ar i is le go ag sé sí bhí tá ní de do sin ach atá chun nó gach"],
    id: ["", "yang dan di dengan untuk dari ini itu dalam tidak akan pada ke ada atau juga saya dia oleh adalah ia"],
    tl: ["ñ", "ang ng sa na mga at ay si ni hindi ko siya ito kanyang para ako o may"],
    sw: ["", "na ya wa kwa ni za katika la kuwa cha kama yake au hiyo lakini kila huo"],
    vi: ["àáâãèéêìíòóôõùúýăđơưạ-ỹ", "và của là có không được trong một người các cho những với đã tôi này để"],
  },
  Cyrl: {
    uk: [
      "іїєґщйяюь",
      "і в не на що з у та до а як за це він вона я його про для від й по але є був була або її ми ви які який також має",
    ],
    bg: ["ъщйяюь", "и на да в се е за от не с че по са ще си като това той тя а но или който към му го във има до"],
    sr: ["ђјљњћџ", "и је у да се на за су од са не а који што ће то из или као би али није по о има"],
    mk: ["ѓѕјљњќџ", "и на во да се за од со не е ќе го што ја а кои или како тој има по"],
    be: ["ёыэіўйяюь", "і у ў на не з што а да ён яна як па гэта яго для або але за ад быў мае"],
    kk: ["әғқңөұүһіыэйяю", "және мен бұл бір үшін да де деп ол бойынша немесе бар өз тиіс"],
  },
  Deva: {
    hi: ["", "के है में की और से को का पर ने कि यह हैं भी नहीं वह था एक या"],
    mr: ["", "आहे आणि व या हे की नाही तो ती त्या आहेत होते किंवा एक"],
    ne: ["", "र छ को मा पनि हो छन् यो भने लागि थियो गर्न वा कुनै"],
  },
  Arab: {
    ar: ["ةكيىأإؤ", "في من على أن إلى عن التي الذي هذا مع لا ما أو هو هي كان هذه قد كل"],
    fa: ["پچژگکیأؤ", "و در به از که این را با است برای آن یک خود تا بر او هر یا می"],
    ur: ["پچژگکیٹڈڑںھہےؤ", "کے کی میں ہے اور سے کو کا نے پر اس ہیں کہ یہ وہ"],
  },
};

export const OTHER_PROFILES: Profile[] = Object.entries(OTHERS).flatMap(([script, languages]) =>
  Object.entries(languages).map(([code, [letters, words]]) => ({ code, script, letters, words })),
);
