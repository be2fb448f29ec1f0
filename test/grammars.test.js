// How a name is fitted to its place. A case is a text with its coreference, and what it becomes; or the text alone, if
// it must stay as it is.
import t from "tap";
import { rewrite } from "udcoref";
import { annotated } from "./support/annotate.js";

const CASES = {
  "en: possessives and objects": `
    [Ann]1 came. [She]1 lost [[her]1 key]2. → Ann came. Ann lost Ann's key.
    [Ann]1 left. I gave [her]1 [flowers]2 at [her]1 door. → Ann left. I gave Ann flowers at Ann's door.
    [Ann]1 left. [We]2 sent{VERB} [her{PRON possessive}]1 money{NOUN}. → Ann left. We sent Ann money.
    [Ann]1 sent{VERB} [her{PRON possessive}]1 money{NOUN}. → Ann sent Ann's money.
    [Ann]1 fell{VERB} and hurt [her{PRON}]1 back. → Ann fell and hurt Ann's back.
    [Ann]1 left. We drove [her{PRON possessive}]1 home. → Ann left. We drove Ann home.
    [A user]1 quits when s/[he]1 likes. → A user quits when the user likes.
    [James]1 said, “[I]1 hurt [myself]1.” It is [his]1. → James said, “I hurt myself.” It is James's.
    [The driver]1 shows [his]1 or [her]1 card. → The driver shows the driver's card.`,
  "en: contractions": `
    [The boys]1 ran. [They]1're at [their]1 best. → The boys ran. The boys are at the boys' best.
    [Tom]1 left. [He]1's been ill, and [he]1'd rather rest. → Tom left. Tom has been ill, and Tom would rather rest.
    [Tom]1 left. [He]1'd missed the bus. [He]1's gone. → Tom left. Tom had missed the bus. Tom's gone.
    [The crate]1 is late. [It]1's packed{VERB} by Tom. → The crate is late. The crate is packed by Tom.
    [The crate]1 is late. [It]1's packed{VERB}.`,
  "en: articles, capitals and stops": `
    [An owl]1 sat. We saw [it]1 and [its]1 nest. → An owl sat. We saw the owl and the owl's nest.
    [Wild{ADJ} boars]1 are shy. We fear [them]1. → Wild boars are shy. We fear wild boars.
    [Danish{ADJ} ships]1 came. We saw [them]1. → Danish ships came. We saw Danish ships.
    [^Brelco Inc.]1 grows, and we love [it]1. → Brelco Inc. grows, and we love Brelco Inc.
    [Deck{NOUN} Officers{NOUN}]1 sign{VERB} [their]1 logs. → Deck Officers sign Deck Officers' logs.
    [eBay]1 grew. [It]1 won. → eBay grew. eBay won.
    [THE{DET} COOK{NOUN}]1 LEFT. [HE]1'S ILL. → THE COOK LEFT. THE COOK IS ILL.`,
  "en: quantities": `
    [Nearly 90{NUM} ferries]1 sail. [They]1 rust. → Nearly 90 ferries sail. The ferries rust.
    [At least two hundred cooks]1 lost [their]1 hats. → At least two hundred cooks lost the cooks' hats.
    [One{NUM} cook{NOUN}]1 lost [his]1 hat. → One cook lost the cook's hat.
    [All{DET} cooks]1 wash [their]1 hands. → All cooks wash cooks' hands.
    Peel [4{NUM} pears]1 and dice [them]1. → Peel 4 pears and dice the 4 pears.
    [Some{DET} of the ^cooks]1 left. [They]1 ran. → Some of the cooks left. Some of the cooks ran.
    [About 5{NUM} ^tons of sand]1 came. [They]1 sank.
    [Too{ADV} many cooks]1 came. [They]1 fought.`,
  "en: what follows the noun": `
    [The ^crate we{PRON} just{ADV} sent{VERB}]1 is late. [It]1 leaks. → The crate we just sent is late. The crate leaks.
    [The ^note [Ann]2 wrote{VERB}]1 is rude. [It]1 hurts. → The note Ann wrote is rude. The note hurts.
    [The ^log [the pilots]2 keep{VERB}]1 is wet. [It]1 smells. → The log the pilots keep is wet. The log smells.
    [The ^map of [Orla]2 found{VERB} here]1 is old. [It]1 tears. → The map of Orla found here is old. The map of Orla tears.
    [^Ports{NOUN} in Orla]1 raise [their]1 fees. → Ports in Orla raise the ports' fees.
    [The ^owner of the mill]1 sold [his]1 cart. → The owner of the mill sold the owner of the mill's cart.`,
  "en: what a name holds": `
    [^Ann and Tom]1 ran. [They]1 won. → Ann and Tom ran. Ann and Tom won.
    [Ann]1 and [the dog{NOUN}]2 ran. [They]1 won. → Ann and the dog ran. Ann and the dog won.
    [Ann]1 has [[her]1 son]2. [He]2's ill. → Ann has Ann's son. Ann's son is ill.
    “[[My]1 son]2 is ill,” said [Ann]1. We saw [him]2. → “My son is ill,” said Ann. We saw Ann's son.
    [The ^man who sold it]1 left. [He]1 ran. → The man who sold it left. The man ran.
    [Ann Lee]1 ran. [Ann]1 said [she]1 won. [She]1 left. → Ann Lee ran. Ann said Ann won. Ann Lee left.
    Before [she]1 left, [Ann]1 ate. → Before Ann left, Ann ate.`,
  "en: the phrase that a reader would put in": `
    [A ^kiln]1 (see below) is [an ^oven for clay]1. [It]1 is hot. → A kiln (see below) is an oven for clay. The kiln is hot.
    [A ^kiln]1 (or [oast{NOUN}]1) glows{VERB}. [It]1 is hot. → A kiln (or oast) glows. The kiln is hot.
    [The ^kiln]1 glows. As [an oven]1, [it]1 is slow. → The kiln glows. As an oven, the kiln is slow.
    [The ^kiln itself]1 is old. [It]1 leaks. → The kiln itself is old. The kiln leaks.
    [The ^art of fired{VERB} clay{NOUN}]1 is old. [It]1 lives. → The art of fired clay is old. The art of fired clay lives.
    [The ^kilns in Orla, Tarr and Vane]1 are old. [They]1 leak. → The kilns in Orla, Tarr and Vane are old. The kilns leak.
    We met [this{DET} ^Council]1. [It]1 sat. → We met this Council. The Council sat.
    We met [the 6th{ADJ} ^Fleet]1. [It]1 sank. → We met the 6th Fleet. The 6th Fleet sank.
    We saw [β{SYM} ^Orlae]1. [It]1 shone. → We saw β Orlae. β Orlae shone.`,
  "en: the ending of an owner": `
    [The ^band of monks]1 lost [its]1 way. → The band of monks lost the band of monks' way.
    [The series]1 lost [its]1 star. → The series lost the series' star.
    [The ^Dutch{PROPN}]1 lost [their]1 fort.
    [The ^word "oast"]1 lost [its]1 sense.`,
  "en: what stays": `
    [He]1 said [he]1 would.
    [She]1 is [a teacher]1. [She]1 walks.
    [He]1 is [Tom]1.
    [The firm]1 is kind. There is no fee for [them]1.
    [The bridge]1 is closed. [It]1 is hard to say when. [It]1 was raining.
    [Every student]1 brought [his]1 book.
    [Ann]1 came. [Her]1 Royal Highness sat.
    [The cooks]1 came, among [them]1 Tom.
    [The twins]1 are here, aren't [they]1?
    [The prices ^rose{VERB}]1. [It]1 hurt.`,
  "en: an it that stands for nothing": `
    [The pump]1 is old. [It]1 is vexing{ADJ} to drain{VERB} the tank.
    [The pump]1 is old. Is [it]1 prudent{ADJ} to drain{VERB} the tank?
    [The pump]1 is old. [It]1 was later found{VERB} that the tank leaks.
    [The pump]1 is old. [It]1 was in this hall that the tank burst. [It]1 was made clear that we pay.
    [The pump]1 is old. [It]1 is an error for tanks to hold air. We made [it]1 so that they drain. [It]1 is a quarter to three.
    [The pump]1 is old. [It]1 is in a shed that leaks{VERB}. → The pump is old. The pump is in a shed that leaks.
    [The pump]1 is old. [It]1 struck{VERB} me that the tank leaks.
    [The pump]1 is old. [It]1 helps to drain the tank. [It]1 has been six weeks since we did.
    [The pump]1 is old. [It]1 is no use trying. Take [it]1 easy. That's [it]1.
    [The pump]1 is old. When [it]1 comes to tanks, we like [it]1 when they hold.
    [The pump]1 is old. Make [it]1 a weekly habit to drain the tank. We never made [it]1 into the hall.
    [The pump]1 is old. [It]1 is able{ADJ} to drain{VERB} the tank. → The pump is old. The pump is able to drain the tank.
    [The pump]1 is old. [It]1 is cheap{ADJ} to run{VERB}. → The pump is old. The pump is cheap to run.
    [The pump]1 is old. [It]1 is so weak{ADJ} that we wait. → The pump is old. The pump is so weak that we wait.
    [The pump]1 is old. Does [it]1 work{VERB}? → The pump is old. Does the pump work?`,
  "de: cases": `
    [Hans]1 ist da, und [er]1 hat [[seinen]1 Hund]2. → Hans ist da, und Hans hat Hans' Hund.
    [Ein kleiner Junge{NOUN}]1 kam. Wir halfen [ihm]1. → Ein kleiner Junge kam. Wir halfen dem kleinen Jungen.
    Wir sind [im Garten{NOUN}]1. [Er]1 ist groß. → Wir sind im Garten. Der Garten ist groß.
    [^Herr Keller]1 kam. Wir sahen [ihn]1. → Herr Keller kam. Wir sahen Herrn Keller.
    [Anna]1 fragte: „Können [Sie]1 helfen? [Sie]1 sind nett.“
    [Hans]1 spielt mit [[seinem]1 alten Hund]2, dem Freund [[seines]1 Vaters]3.`,
  "de: a Sie that opens its sentence": `
    [Die Pumpen{NOUN}]1 sind alt. [Sie]1 können{AUX} uns anrufen.
    [Die Pumpen{NOUN}]1 sind alt. [Sie]1 stellen{VERB} dort Ihre Frage.
    [Die Pumpen{NOUN}]1 sind alt. [Sie]1 rosten{VERB}. → Die Pumpen sind alt. Die Pumpen rosten.
    [Die Pumpen{NOUN}]1 sind alt. [Sie]1 müssen{AUX} geölt werden. → Die Pumpen sind alt. Die Pumpen müssen geölt werden.`,
  "de: genitives": `
    Der Hut{NOUN} [Kellers{PROPN}]1 ist alt. [Er]1 friert.
    Der Hut{NOUN} [Kellers{PROPN}]1 ist alt, sagt Keller. [Er]1 friert. → Der Hut Kellers ist alt, sagt Keller. Keller friert.
    [^Otto der{PROPN} Kühne{PROPN}]1 kam. [Sein]1 Hut ist alt.`,
  "de: an es that stands for nothing": `
    [Das Boot{NOUN}]1 ist alt. [Es]1 fehlt{VERB} ein Ruder. [Es]1 wurde{AUX} dunkel.
    [Das Boot{NOUN}]1 ist alt. [Es]1 ist{AUX} klug, den Mast zu prüfen. [Es]1 kommt{VERB} darauf an, wer rudert.
    [Das Boot{NOUN}]1 ist alt. [Es]1 hat{AUX} ein Ruder. → Das Boot ist alt. Das Boot hat ein Ruder.`,
  "de: an es in a notice, or before its subject": `
    [Das Boot{NOUN}]1 ist alt. [Es]1 droht{VERB} Lebensgefahr{NOUN}. [Es]1 gelten{VERB} neue Regeln.
    [Das Boot{NOUN}]1 ist alt. [Es]1 darf{AUX} hier nicht geraucht werden. [Es]1 wird{AUX} um Ruhe gebeten.
    [Das Boot{NOUN}]1 ist alt. [Es]1 wird{AUX} keine{DET} Haftung übernommen. [Es]1 kann{AUX} zu Unfällen kommen.
    [Das Boot{NOUN}]1 ist alt. Bald begann{VERB} [es]1 zu schneien. [Es]1 ist{AUX} verboten zu angeln.
    [Das Boot{NOUN}]1 ist alt. [Es]1 besteht{VERB} aus{ADP} Holz{NOUN}. → Das Boot ist alt. Das Boot besteht aus Holz.
    [Das Boot{NOUN}]1 ist alt. [Es]1 wurde{AUX} in Kiel gebaut. → Das Boot ist alt. Das Boot wurde in Kiel gebaut.`,
  "de: an es needs a noun that is surely neuter": `
    Da lag [ein Stein{NOUN}]1. [Es]1 glänzte{VERB}.
    Da stand [ein Kind{NOUN}]1. [Es]1 war{AUX} der Enkel.
    Da stand [ein Kind{NOUN}]1. [Es]1 fror{VERB}. → Da stand ein Kind. Das Kind fror.
    Da stand [ein junges Reh{NOUN}]1. [Es]1 fror{VERB}. → Da stand ein junges Reh. Das junge Reh fror.`,
  "de: adjectives, and nouns that are declined like them": `
    [Die alten Karten{NOUN}]1 fehlen. Wir suchen [sie]1. → Die alten Karten fehlen. Wir suchen die alten Karten.
    [Die alte Karte{NOUN}]1 fehlt. Wir suchen [sie]1. → Die alte Karte fehlt. Wir suchen die alte Karte.
    Der Lärm [der neuen Nachbarn{NOUN}]1 stört. Wir meiden [sie]1. → Der Lärm der neuen Nachbarn stört. Wir meiden die neuen Nachbarn.
    [Ein Reisender{NOUN}]1 kam. [Er]1 aß, und wir halfen [ihm]1. → Ein Reisender kam. Der Reisende aß, und wir halfen dem Reisenden.
    [Eine Bekannte{NOUN}]1 kam. Wir aßen mit [ihr]1. → Eine Bekannte kam. Wir aßen mit der Bekannten.
    [Ein Berater{NOUN}]1 kam. [Er]1 aß. → Ein Berater kam. Der Berater aß.`,
  "de: the genitive of a title, and of two names": `
    [^Herr Keller]1 kam. [Sein]1 Hut ist alt. → Herr Keller kam. Herrn Kellers Hut ist alt.
    Da sind [^Lena und Hans]1. Wir sehen [ihren]1 Hund. → Da sind Lena und Hans. Wir sehen Lenas und Hans' Hund.
    Da sind [^Lena und Hans Roth]1. Wir sehen [ihren]1 Hund.`,
  "de: ihr as an owner or a dative": `
    [Anna]1 sucht [ihr{PRON possessive}]1 Auto. → Anna sucht Annas Auto.
    [Anna]1 kam. Wir spielten mit{ADP} [ihr{PRON possessive}]1 Schach. → Anna kam. Wir spielten mit Anna Schach.
    [Anna]1 kam. Wir pflückten [ihr{PRON possessive}]1 Blumen.
    [Anna]1 kam. Wir haben [ihr{PRON possessive}]1 Brot gekauft.`,
  "fr: elision and fusion": `
    [Marc]1 dit qu'[il]1 viendra s'[il]1 peut. → Marc dit que Marc viendra si Marc peut.
    [Anne]1 dit qu'[elle]1 a [son]1 livre. → Anne dit qu'Anne a son livre.
    [Un maire]1 parle. On rit de [lui]1. → Un maire parle. On rit du maire.
    [Un homme]1 entre. [Il]1 rit. → Un homme entre. L'homme rit.
    [Marc]1 rit. [Il]1 pleut. Je [lui]1 parle. Viendra[-t-il]1 ?`,
  "fr: a mute h, and a y before a consonant": `
    [Henri]1 dit qu'[il]1 viendra. → Henri dit qu'Henri viendra.
    [Yvonne]1 rit. On parle d'[elle]1. → Yvonne rit. On parle d'Yvonne.
    [Yann]1 dit qu'[il]1 viendra. → Yann dit que Yann viendra.`,
  "fr: an il that stands for nothing": `
    [Le four]1 chauffe. [Il]1 est fortement déconseillé de l'ouvrir. [Il]1 importe de le vider.
    [Le four]1 chauffe. [Il]1 est demandé aux clients de sortir. [Il]1 peut y avoir du bruit.
    [Le four]1 chauffe. [Il]1 convient aux familles. → Le four chauffe. Le four convient aux familles.
    [Marc]1 rit. [Il]1 est content de partir. → Marc rit. Marc est content de partir.`,
  "fr: a pronoun for the subject of its own clause": `
    [Anne]1 regarde{VERB} autour d'[elle]1.
    [Marc]1, [lui]1, se tait. [Anne]2 est [elle]2 aussi muette.
    [Marc]1 dort. Quant à [lui]1, rien ne presse.
    [Marc]1 dort. Anne va{VERB} chez [lui]1. → Marc dort. Anne va chez Marc.
    [Marc]1 veut{VERB} que Léa vienne{VERB} chez [lui]1. → Marc veut que Léa vienne chez Marc.`,
  "es: conjunctions, and a part of a whole": `
    [Isabel]1 vino. Luis y [ella]1 cenan. → Isabel vino. Luis e Isabel cenan.
    [Óscar]1 vino. Paga Luis o [él]1. → Óscar vino. Paga Luis u Óscar.
    [Los nietos]1 vinieron. Uno de [ellos]1 cantó, y dos{NUM} de [ellos]1 no.`,
  "es: fusion": `
    [Un médico]1 vino. Hablamos de [él]1. → Un médico vino. Hablamos del médico.
    [La mujer]1 vino. [Él]1 no.
    [Carmen]1 vino. [Ella]1 habla y [él]1 calla. → Carmen vino. Carmen habla y él calla.`,
  "nl: genitives": `
    [Anna]1 is er, en [zij]1 heeft [[haar]1 fiets]2. → Anna is er, en Anna heeft Anna's fiets.
    [De man]1 heeft [[zijn]1 fiets]2.`,
  "nl: an owner that is named already, and a title": `
    [Bram]1 belt. Dat is [Bram]1 [zijn]1 boek.
    [Mevrouw ^Smit]1 belt. [Zij]1 wacht tot ik [haar]1 bel{VERB}. → Mevrouw Smit belt. Mevrouw Smit wacht tot ik mevrouw Smit bel.`,
  "nl: a group is singular, and may be neuter": `
    [De raad]1 kwam. [Ze]1 stemden{VERB} tegen. Toen gingen{VERB} [ze]1 weg.
    [Het koor]1 kwam. Ik weet dat [ze]1 goed gezongen{VERB} hebben{AUX}.
    [De raad]1 kwam. [Ze]1 wil{AUX} stemmen{VERB}. → De raad kwam. De raad wil stemmen.
    [De leden]1 kwamen. [Ze]1 stemden{VERB}. → De leden kwamen. De leden stemden.
    [Een gezin]1 kwam. Ik ken [hen]1. → Een gezin kwam. Ik ken het gezin.`,
  "nl: objects": `
    [Lotte]1 belt. Ik breng [haar{PRON possessive}]1 de krant. → Lotte belt. Ik breng Lotte de krant.
    [Lotte]1 belt. Ik heb [haar{PRON possessive}]1 gezien{VERB}. → Lotte belt. Ik heb Lotte gezien.
    [Lotte]1 valt. Ik zie [haar{PRON possessive}]1 gebroken{VERB} arm{NOUN}. → Lotte valt. Ik zie Lottes gebroken arm.
    [Bram]1 belt. Ik ken [hem]1 goed. → Bram belt. Ik ken Bram goed.
    [Lotte]1 belt. Wij geven [haar]1 bloemen{NOUN}.`,
  "ca: elision and fusion": `
    [Un metge]1 ve. Parlem d'[ell]1. → Un metge ve. Parlem del metge.
    [Un home]1 ve. [Ell]1 riu, i anem a [ell]1. → Un home ve. L'home riu, i anem a l'home.
    [Pau]1 ve amb [Anna]2. Parlo d'[ell]1 i d'[ella]2. → Pau ve amb Anna. Parlo de Pau i d'Anna.
    [Una illa]1 surt. Vivim en [ella]1.
    [Pau]1 ve. [Li]1 parlo, i [ell]1 mateix respon.`,
  "da: suffixes and genitives": `
    [Mette]1 kom. Jeg så [hende]1 og [hendes]1 hund. → Mette kom. Jeg så Mette og Mettes hund.
    [Jens]1 kom. Jeg så [hans]1 hund. → Jens kom. Jeg så Jens' hund.
    [En mand]1 så [en pige]2. [Han]1 hilste på [hende]2. → En mand så en pige. Manden hilste på pigen.
    [En kat]1 kom. [Den]1 sov.
    [Gæsterne]1 kom. Vil [De]1 have te?`,
  "cs: the nominative": `
    [Petr]1 potkal [Janu]2. [On]1 spal, ale [ona]2 ne. Znám [ho]1. → Petr potkal Janu. Petr spal, ale ona ne. Znám ho.
    [Mladá{ADJ} lékařka{NOUN}]1 přišla. [Ona]1 to ví. → Mladá lékařka přišla. Mladá lékařka to ví.
    To je dům [naší{DET} lékárnice{NOUN}]1 a [naší{DET} kolonie{NOUN}]2. [Ona]1 spí a [ona]2 roste.
    Viděl jsem [Petra]1. [On]1 spal.
    Mluvil jsem [Petrem]1 zvoleným tónem. [On]1 spal.`,
  "pl: the nominative": `
    [^Jan Kowalski]1 i [Anna]2 jedzą. [On]1 milczy, a [ona]2 mówi. → Jan Kowalski i Anna jedzą. Jan Kowalski milczy, a Anna mówi.
    To dom [Kościuszki]1. [On]1 milczy.
    Widzę [Jana]1 i [Annę]2. [On]1 milczy, a [ona]2 mówi.
    [Jan]1 przyszedł. Jest [on]1 lekarzem. Znam [go]1.`,
  "sl: the nominative": `
    [Peter]1 in [Ana]2 jesta. [On]1 molči, [ona]2 pa govori. → Peter in Ana jesta. Peter molči, Ana pa govori.
    Vidim [Petra]1 in [Ano]2. [On]1 molči, [ona]2 pa govori.`,
  "lt: the nominative": `
    [Jonas]1 ir [Eglė]2 valgo. [Jis]1 tyli, o [ji]2 kalba su [juo]1. → Jonas ir Eglė valgo. Jonas tyli, o Eglė kalba su juo.
    Jis žavisi [gražia{ADJ} mergina{NOUN}]1. [Ji]1 tyli.
    Tai [Andriaus]1 ir [Onos]2 namas. [Jis]1 tyli, o [ji]2 kalba.`,
  "tr: suffixes": `
    Bu [Ali'nin]1 evi. [O]1 geldi{VERB}. [Onun]1 kedisi var. → Bu Ali'nin evi. Ali geldi. Ali'nin kedisi var.
    [Ali]1 geldi. Bunu [onun]1 için aldım. → Ali geldi. Bunu Ali için aldım.
    [Mike]1 geldi. Ben [onu]1 gördüm.
    [Ali]1 geldi. [O]1 da güldü. [O]1 kitap{NOUN} eski.`,
  "it: the polite form":
    "[Gina]1 arriva. Parlo con [lei]1, non con [Lei]1. → Gina arriva. Parlo con Gina, non con Lei.",
  "zh: no change of form": "[老师{NOUN}]1来了。我看见[他]1的书。 → 老师来了。我看见老师的书。",
  "zh: an indefinite becomes definite": `
    [一位老人{NOUN}]1来了。[他]1笑了。 → 一位老人来了。这位老人笑了。
    [一個學生{NOUN}]1來了。[他]1笑了。 → 一個學生來了。這個學生笑了。
    [每个学生{NOUN}]1来了。[他]1笑了。`,
  "zh: a pronoun that is half of a word": "[老师{NOUN}]1来了。[他]1俩笑了。[他]1两人走了。",
  "ja: an indefinite becomes definite": "[ある医者{NOUN}]1が来た。[彼]1は笑った。 → ある医者が来た。その医者は笑った。",
  "ko: an indefinite becomes definite": "[한 학생이{NOUN}]1 왔다. [그가]1 웃었다. → 한 학생이 왔다. 그 학생이 웃었다.",
  "ru: an indefinite becomes definite": "[Один{DET} врач]1 пришёл. [Он]1 устал. → Один врач пришёл. Этот врач устал.",
  "nb: a possessive after its noun": `
    [Kari]1 kom. Broren{PROPN} [hennes]1 sover{VERB}. → Kari kom. Broren til Kari sover.
    [Kari]1 kom. Det gjorde boka{NOUN} [hennes]1 kjent{ADJ}.`,
  "nb: suffixes": `
    [Kari]1 sa at [hun]1 har [boka [hennes]1]2 og [[hennes]1 penn]3. → Kari sa at Kari har boka til Kari og Karis penn.
    [En mann]1 kom. [Han]1 gikk. → En mann kom. Mannen gikk.`,
  "nn: the same lists": "[Ingrid]1 kom. [Ho]1 gjekk. → Ingrid kom. Ingrid gjekk.",
  "hu: the nominative": `
    [Kata]1 jött. Az [ő]1 autója ez. → Kata jött. Kata autója ez.
    Beszéltem [Gáborral]1. [Ő]1 jött.`,
  "ru: the nominative": `
    [Иван]1 купил [дом]2. [Он]2 стар. Я знаю [его]1. → Иван купил дом. Дом стар. Я знаю его.
    Я видел [Петра]1 и [Марию]2. [Он]1 спит. [Она]2 поёт.`,
  "ja: particles stay": "[田中{PROPN}]1は来た。[彼]1の本だ。 → 田中は来た。田中の本だ。",
  "ko: particles follow the name":
    "[민준은{PROPN}]1 왔다. 나는 [그를]1 봤다. [그가]1 웃었다. → 민준은 왔다. 나는 민준을 봤다. 민준이 웃었다.",
  "pt: a fused pronoun": "[Rui]1 veio, e [ele]1 falou [dele]1. → Rui veio, e Rui falou dele.",
};

for (const [title, lines] of Object.entries(CASES)) {
  t.test(title, async (t) => {
    for (const line of lines.trim().split(/\n */)) {
      const [marked, expected] = line.split(" → ");
      const document = annotated(marked, "d", { language: title.slice(0, 2) });
      t.equal(rewrite(document).text, expected ?? document.text);
    }
  });
}

t.test("a Turkish person's name takes its suffixes by vowel harmony, unless it may be an exception", async (t) => {
  const declined = (name) => {
    const document = annotated(`[${name}]1 geldi. Ben [onu]1, [ona]1, [onun]1, [ondan]1 dedim.`, "d", {
      language: "tr",
    });
    document.entities[0].type = "person";
    return /Ben (.*) dedim/.exec(rewrite(document).text)[1];
  };
  t.equal(declined("Ayşe"), "Ayşe'yi, Ayşe'ye, Ayşe'nin, Ayşe'den");
  t.equal(declined("Barış"), "Barış'ı, Barış'a, Barış'ın, Barış'tan");
  t.equal(declined("Uğur"), "Uğur'u, Uğur'a, Uğur'un, Uğur'dan");
  t.equal(declined("İclal"), "onu, ona, onun, ondan");
});
