/** A language's letters beyond its script's basic ones, and its most frequent words, the very most frequent first. */
export type Profile = [letters: string, words: string];

const NORDIC = `i og er det som på til at for en har med de om den var han fra kan vi men så vil også skal du være hadde
  eller må alle år andre sin over dette ved mange der da når få går før denne kunne ville her store alt sine ingen nok
  skulle fordi jo rundt tid hans under sammen godt min ned mellom kom seg meg deg oss av ut opp etter inn bli blir to
  ha ta å henne ham hennes din dag nå gang ser ikke jeg et hun hvor hvis bare dem selv blant slik enn litt sa`;

/** The words of `NORDIC`, with some left out and others added. */
function nordic(without: string, more: string): Profile {
  const foreign = without.split(" ");
  const shared = NORDIC.split(/\s+/).filter((word) => !foreign.includes(word));
  return ["æøåéòô", `${shared.join(" ")} ${more}`];
}

/**
 * By script. The languages that the models were measured in come first, and the others are here to be told
 * from them. A word that ends in an apostrophe is the first part of a contraction.
 */
export const PROFILES: Record<string, Record<string, Profile>> = {
  Latn: {
    en: [
      "",
      `the of and to a in is was that it for on with as he she i you they we his her him them their its my your our me us
      at by be this from or an but not are were had have has been will would can could should do did does so if no
      there what which who when where why how all one about up out into than then more some any only also after before
      over said just very now here because these those other like get got go know see am may must yes too each while
      still again never come came went told asked want need don' didn' isn' can' won' doesn' wasn' i' it' he' she' we'
      you' they' that' let' man met men die war hat son car year time new made back well through under`,
    ],
    de: [
      "äöüß",
      `der die das und in den von zu mit sich des auf für ist im dem nicht ein eine als auch es an werden aus er hat dass
      daß sie nach wird bei einer um am sind noch wie einem über einen so zum war haben nur oder aber vor zur bis mehr
      durch man sein seine seinen seiner wurde sei ich du wir ihr ihre ihren ihn ihm ihnen mir mich dir dich uns mein
      meine was wenn kann doch da schon ja hatte habe bin will denn dann hier kein keine sehr immer sagte ging weil
      diese dieser vom wo wer nein also`,
    ],
    es: [
      "áéíóúñü",
      `de el la que en a y los del se las un por con una para su no al es ha lo como más sus le o dos sobre pero entre fue
      años ya este también han esta si está muy sin cuando desde porque ser hasta todo son dijo tiene según hay donde me
      hace después puede todos había ni nos él ella ellos yo mi tu te les era ese esa eso así bien qué sí usted estaba
      tengo soy ahora nada contra cada durante`,
    ],
    fr: [
      "àâçéèêëîïôùûœ",
      `de la le et les des à un une en du que qui il elle est dans pour pas ne se au sur par plus ce je son sa ses avec
      lui était avait nous vous on y a mais comme ou où si tout cette aux ils elles leur me mon ma tu te bien sans dit
      été être ont sont fait même moi ces très suis ai deux aussi tous encore non oui car entre l' d' qu' s' n' c' j' m'`,
    ],
    nl: [
      "ëïé",
      `de het een en van in dat is op te die met was hij niet ik zijn voor had haar ze aan er naar je maar als om zich dan
      nog zij hem uit wat bij door of over zei al ook mijn zou geen daar waren nu tot kon toen mij wel weer meer werd
      deze heeft hebben wij we u dit heb zo wordt worden kan hun ben moet omdat waar veel goed men me den der alle z'
      kwam ging zag stond moest iets niets heel hoe hier komt gaat`,
    ],
    hu: [
      "áéíóöőúüű",
      `a az és is hogy egy nem meg vagy volt de ki el van csak amely nagy között majd mint két be több aki első azonban már
      azt pedig után olyan még lehet ami szerint ahol lett amikor új miatt úgy alatt minden fel által kell ez így ezt ő
      én te mi ha mert nagyon sem most itt ott akkor igen mit neki sok majd se`,
    ],
    nb: nordic(
      "",
      `sier ble noe noen mer mot man vært mye kommer blitt hva flere mener første fikk nye gjøre siden uten igjen helt hele
      se gjør hvordan fått aldri disse gikk hvem deres`,
    ),
    nn: nordic(
      "en et jeg ikke hun fra hvor hvis bare dem selv være ham hennes sammen nå",
      `ein dei ikkje eit frå ei seier eg vart meir mot ho noko nokon vore meiner fekk berre no då vere mykje kjem fleire me
      vert vera sjølv kva òg både anna gjer heilt heile gå fått utan gjekk sjå blei korleis sidan hennar saman kven`,
    ),
    da: nordic(
      "hadde mellom seg meg deg oss av ut opp etter inn bli blir å henne blant slik enn litt sa ta ha nå",
      `af sig mig dig os ud op efter ind blev bliver blive havde have siger sagde noget nogle nogen mere mod man været meget
      kommer hvad flere fik nu end hende mellem lidt uden igen gik deres helt hele hvem`,
    ),
    sv: [
      "åäöé",
      `och i att det som en på är av för med till den har de inte om ett han men var jag sig från vi så kan man när år
      säger hon under också efter eller nu sin där vid mot ska skulle kommer ut får finns vara hade alla andra mycket än
      här då över bara blev upp vad du mig sa honom henne hans`,
    ],
    it: [
      "àèéìòù",
      `di e il la che a in un per è del non una i le si con da della al dei lo più nel ma come ha sono anche alla delle gli
      se o era suo sua lui lei io mi ci ne questo questa nella tutti essere ho hanno quando perché cosa molto dal ogni
      stato loro aveva tu ti fa ed degli sul l' d' dell' all' un' nell' c'`,
    ],
    pt: [
      "áàâãçéêíóôõú",
      `de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao ele das tem à seu sua ou ser
      quando muito há nos já está eu também só pelo pela até isso ela entre era depois sem mesmo aos seus me são você
      disse estava eles este esta sobre porque todos meu`,
    ],
    ca: [
      "àçèéíïòóúü",
      `de la que i el a en les per un del una els amb es no va és al dels ha com més seu seva però hi ho són han aquest
      aquesta també molt quan si o tot ser ja se li ell ella jo perquè sobre entre fins això havia van està era tots
      què té pel als l' d' s' n' m'`,
    ],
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
    cs: [
      "áčďéěíňóřšťúůýž",
      `a se v na je že s z o do to i ve k za by ale si pro jsem jako po tak byl byla bylo od jsou jeho který která které
      nebo jak už co jen když ze má před ho mu já on ten u aby také podle není však`,
    ],
    sk: [
      "áäčďéíĺľňóôŕšťúýž",
      `a sa v na je že s z o do to aj vo k za by ale si pre som ako po tak bol bola bolo od sú jeho ktorý ktorá ktoré alebo
      už čo len keď zo má pred ho mu ja on ten aby podľa nie však`,
    ],
    pl: [
      "ąćęłńóśźż",
      `i w się na nie z do to że a o jest jak po co ale od za tak przez dla jego jej go już tylko był była było są czy ma
      oraz lub który która które ze ja on ona mnie tym ten jako gdy`,
    ],
    sl: [
      "čšž",
      "je in v na se da za so z s ki pa ne bi tudi po o do bo ali kot iz od to sem ga ni še pri bil lahko ima",
    ],
    hr: [
      "čćđšž",
      "i je u se na da za su od s sa a ne o koji što će to iz ili kao bi sam ali nije po do bio koja ga ima biti te",
    ],
    lt: ["ąčęėįšųūž", "ir kad į yra su buvo iš o bet tai jis ji ar kaip savo jo ne taip apie nuo tik aš turi arba"],
    lv: ["āčēģīķļņšūž", "un ir ka ar no par uz kas bet arī vai to lai kā bija nav viņš viņa es tā pēc tas savu"],
    tr: [
      "çğıöşüâ",
      "ve bir bu da de için ile çok ne o daha gibi en olarak ama her ben sonra kadar var olan veya ki değil onu mi",
    ],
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
    ru: [
      "ёыэъщйяюь",
      `и в не на что с он а как по это она к но из у за я его о от то все так же для был была было были они мы вы ты бы её ее
      их ему или только уже если когда до при также после который которые этом года будет есть со во чтобы очень меня`,
    ],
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
