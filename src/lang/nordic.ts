/** The frequent words that Bokmål shares with Nynorsk or Danish. */
const NORDIC = `i og er det som på til at for en har med de om den var han fra kan vi men så vil også skal du være hadde
  eller må alle år andre sin over dette ved mange der da når få går før denne kunne ville her store alt sine ingen nok
  skulle fordi jo rundt tid hans under sammen godt min ned mellom kom seg meg deg oss av ut opp etter inn bli blir to
  ha ta å henne ham hennes din dag nå gang ser ikke jeg et hun hvor hvis bare dem selv blant slik enn litt sa`;

/** Those words, with some left out and others added. */
export function nordicWords(without: string, more: string): string {
  const foreign = without.split(/\s+/);
  return [...NORDIC.split(/\s+/).filter((word) => !foreign.includes(word)), more].join(" ");
}
