// Written by scripts/list-given-names.js.
import { wordSet } from "./words.js";

const MALE = wordSet(`
  aaron abdul abel abraham adam adil adrian ahmed aidan akira aksel alan albert alberto alec alejandro
  alessandro alexander alfie alfonso alfred ali alistair allan allen alvin amadou amir amit anders andre
  andreas andrei andrew andy angus anil anthony anton antonio archie arild arjun armando arne arnold arthur
  arturo arve ashok augustus axel barnaby barry basil bastian ben benedict benjamin bernard bernt bert
  bertie bilal bill billy bjørn bob bobby bogdan boris brad bradley bram brandon bremanger brendan brett
  brian bruce bruno bryan børge caleb callum calvin cao carl carlos cecil cedric cesar chad charles charlie
  chen chris christian christoph christopher chuck clarence claude clifford clive colin connor conor conrad
  cornelius craig curtis cyril cyrus daan dagfinn dale damian damien dan daniel danny dario darren dave
  david davide declan deepak denis dennis derek desmond dexter dick didier diego dieter dirk dmitri dominic
  donald doug douglas duncan dwight dylan eamon eddie edgar edmund edoardo eduardo edvard edward edwin
  einar elias elijah emeka emil emilio emmanuel emmett enrico enrique enzo eric erik erlend ernest ernesto
  ernst espen esteban ethan etienne eugene evan ezra fabian fabio faisal farid federico felipe felix ferdinand
  fergus fernando filippo finn florian floyd francesco francis francisco frank franz fred freddie frederic
  frederick friedrich fritz frode gabriel gareth gary gaston gavin geir geoff geoffrey georg george gerald
  gerard gerhard gideon gilbert giles giorgio giovanni giuseppe glenn gordon graham greg gregor gregory
  guido guillaume guillermo gunnar gus gustav gustavo hal hamid hank hans harald harold harry harvey hassan
  hector heinrich helmut henning henri henrik henry herbert herman hermann hiroshi horace howard hubert
  hugh hugo hussein håvard ian ibn ibrahim ignacio igor imran isaac isaiah ivan ivar ivo jack jacob jacques
  jake jakob jamal james jan jared jason jasper javier jay jeff jeffrey jens jeremy jerome jerry jesper
  jim jimmy joachim joaquin joe joel johan johann johannes john johnny jon jonah jonas jonathan joost jorge
  joris jose josef joseph josh joshua juan julian julien julio julius justin jørgen jürgen kareem karim
  karl keith ken kenji kenneth kevin khalid kieran kim kjartan kjell kjetil klaus kofi konrad kristian
  kurt kwame kyle lance larry lars laurent lawrence leo leon leonard leonardo leopold levi lewis liam lionel
  lloyd lorenzo lou louis luc luca lucas ludwig luigi luis lukas luke magnus mahmoud malcolm manuel marc
  marcel marco marcus mariano mario marius mark markus martin marvin massimo mateo mathias matt matteo
  matthew matthias maurice max maximilian mehmet michael michel mick miguel mike mikhail milo mohamed mohammed
  moritz morten muhammad mustafa nathan nathaniel ned neil neville nicholas nick nicolas nigel nikolai
  nils noah norman ola olaf olav ole oliver olivier omar oscar oskar otto ove owen pablo paolo pascal pat
  patrick paul pavel pedro percy pete peter petter phil philip philippe pierre pieter pietro piotr pope
  poul rafael ragnvald rahul raj rajesh ralph ramon randy rashid raul ravi ray raymond reginald reidar
  reuben rex ricardo richard rick rob robert roberto rod rodney rodrigo roger roland rolf ron ronald rory
  roy ruben rudolf rufus rune rupert russell ryan saint sam samir samuel sanjay santiago scott sean sebastian
  sergei sergio seth sigvald silas simon stanley stefan stefano stephen steve steven stian stuart svein
  sven sverre takeshi tariq tarjei ted terence terje theo theodore thierry thomas tim timothy tobias toby
  todd tom tomas tomasz tommy tony tor tore torstein travis trevor tristan trond ulrich victor vijay vikram
  viktor vincent vladimir walter warren wayne werner wilfred wilhelm willem william willie wolfgang wouter
  xavier yngve yuri yusuf yves zach zachary zhang øystein øyvind`);
const FEMALE = wordSet(`
  abby abigail ada adelaide adele adriana agatha agnes aisha alba alexandra alice alicia alison amanda
  amelia amina amy ana anastasia angela angelica anita anja anjali anjelica ann anna annabel anne annette
  annie annika anouk antonia asha astrid audrey ava barbara bea beatrice beatrix beatriz becky belinda
  bella bente berit bernadette bertha beth bethany bettie betty bianca birgit blanche bonnie bree brenda
  bridget brigitte brita brooke camilla cara carla carly carmen carol carolina caroline carolyn carrie
  cassandra catherine cathy cecilia celeste celia chantal charlotte chelsea cheryl chiara chloe christina
  christine cindy claire clara clare clarissa claudia colette colleen connie constance cora cosima cristina
  cynthia daisy daniela danielle daphne debbie deborah deepa delia denise diana diane dolores donna dora
  doreen doris dorothy edith edna eileen elaine eleanor elena eleni elisa elisabeth elise eliza elizabeth
  ella ellen ellie eloise elsa elsie emilia emily emma enid erica erika erin estelle esther ethel eva eve
  evelyn evie fanny farah fatima felicity femke fiona flora frances francesca freya frida frieda gabriela
  gabrielle gail gemma georgina geraldine gertrude gillian gina giovanna giulia gladys gloria grace greta
  gro gwen hanna hannah hanne harriet hattie hazel heather heidi helen helena helga henrietta hester hilda
  hilde hillary holly ida ilse imogen ines inger ingrid inés irene irina iris isabel isabella isabelle
  isla ivy jacqueline jane janet janice jasmine jeanne jenna jennifer jenny jessica jill joan joanna joanne
  johanna josephine josie joyce juana judith judy julia julie juliet juliette justine karen karin kate
  katharina katherine kathleen kathryn kathy katie katrin katya keiko kimberly kirsten kitty klara kristin
  lara laura lauren layla leah leila lena lidia lillian lily linda linn lisa liz lizzie lizzy lois lola
  lorna lorraine lotte lottie louisa louise lucia lucy lucía luisa lydia mabel madeleine madge magda maggie
  maja mandy marcia margaret margarete margot marguerite maria mariam marian marianne marie marilyn marina
  marit marjorie marlene marta martha martina mary matilda maud maureen maya meg megan mei melanie melissa
  meredith mette mia michelle mildred millie miranda miriam moira molly monica monique muriel nadia nadine
  nancy naomi natalia natalie natasha nell nellie ngozi nia nicole nina nora norma olga olivia pamela paola
  patricia paula pauline peggy penelope penny petra philippa phoebe phyllis pia pilar polly poppy priscilla
  priya rachel randi rebecca regina renata rhoda rita roberta rosa rosalind rose rosemary rosie ruby ruth
  sabine sabrina sadie sally samantha samira sandra sanne sara sarah saskia selma sharon sheila shirley
  sigrid silvia siobhan sofia sonia sonja sophia sophie stella stephanie sue sunita susan susanna susanne
  susie suzanne svetlana sylvia tamara tanya tara tatiana teresa terri tess tessa theresa tilda tilly tina
  trine trish turid ulrike ursula valentina valerie vanessa vera veronica vicky victoria viola violet virginia
  wanda wendy winifred yasmin yoko yolanda yvette yvonne zainab zara zoe`);

/** @param name In lower case. */
export function genderOfGivenName(name: string): "m" | "f" | undefined {
  return MALE.has(name) ? "m" : FEMALE.has(name) ? "f" : undefined;
}

/** @param words With spaces between them, in any letter case. */
export function opensWithGivenName(words: string): boolean {
  return genderOfGivenName(words.split(" ")[0].toLowerCase()) !== undefined;
}
