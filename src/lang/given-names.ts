// Written by scripts/list-given-names.js.
import { wordSet } from "./words.js";

const MALE = wordSet(`
  aksel alan alec alexander ali allan andreas andrew andy anthony antonio arild arne arthur arve barry
  benjamin bernt bill billy bjørn bobby bremanger brian bruce børge cao carl carlos charles charlie chen
  chris christian christopher craig curtis dagfinn dale daniel dave david dick donald doug dwight eddie
  edmund edvard edward edwin einar eric erik erlend espen frank frederic frode gary geir georg george giovanni
  glenn gordon greg gunnar hamid harald henning henrik henry herbert hermann håvard ian ibn isaac ivar
  jack jakob james jan jay jeff jens jeremy jerry jim joe johan johann john jon jonas joseph juan justin
  jørgen karl kenneth kevin kim kjartan kjell kjetil klaus kristian lars lou magnus malcolm marco mariano
  martin matthew michael mike morten nick nicolas nils ola olav ole oliver otto ove paolo pat paul peter
  petter phil pierre pope poul ragnvald ralph ray reidar richard robert rod roger rolf ron ronald roy rune
  saint sam sigvald simon stephen steve stian svein sverre tarjei ted terje thomas tom tommy tony tor tore
  torstein trond victor walter william willie yngve zhang øystein øyvind`);
const FEMALE = wordSet(`
  alexandra alice amy angela anita anjelica ann anne annie asha barbara bente berit bettie betty bree brita
  carol catherine charlotte chelsea christina christine claire claudia cosima daphne deborah diana diane
  dorothy edith edna eleanor elisabeth eliza elizabeth ellen emily emma erica esther eva evelyn frances
  gladys gloria gro hannah hanne harriet heidi helen hester hilde hillary inger ingrid jane janet jenna
  jennifer jenny jill joan joanna julia julie justine karen karin kate katherine kathleen katie kristin
  laura lauren linda linn louise madge magda margaret margot maria marianne marie marilyn marit marlene
  martha mary melissa meredith mette michelle monica nancy natalie nicole nina nora penny randi rita ruth
  sally sara sarah sharon shirley sigrid sophie susan sylvia terri trine turid virginia wendy`);

/** @param name In lower case. */
export function genderOfGivenName(name: string): "m" | "f" | undefined {
  return MALE.has(name) ? "m" : FEMALE.has(name) ? "f" : undefined;
}
