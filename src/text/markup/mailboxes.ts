/** Reads the names in a mail's headers, and in the line that introduces a quotation. */
import { isLayoutWord } from "../../lang/layout.js";
import { nameIn } from "./display-names.js";

const ADDRESS = /[<[(]?(?:mailto:)?([^\s<>[\](),;:"]{1,64}@[\w.-]{1,255})[>\])]?/g;
/** A user's name such as "tom_82" is none. */
export const DATE_WORD = /^(?![a-zA-Z@]\w*[,:]?$).*\d|^(?:[AP]\.?M\.?|[A-Z]{1,3}T|UTC|Uhr),?$/;
export const FULL_DATE = /\d{4}|\d:\d\d/;

export const hasWrote = (words: string) =>
  words.match(/\p{L}+/gu)?.some((word) => isLayoutWord("wrote", word)) ?? false;

/** Gives one name to each address, however the programs of a thread spell it. */
export class Mailboxes {
  readonly #byAddress = new Map<string, string>();

  of(mailbox: string): string | undefined {
    const own = mailbox.split(/ on behalf of /i).at(-1) as string;
    const address = [...own.matchAll(ADDRESS)][0]?.[1].toLowerCase();
    const written = nameIn(own.replace(ADDRESS, "").replace(/["<>*]/g, ""));
    // A list sends the mail of all its members from one address.
    if (written && own.includes(" via ")) return written;
    const name = this.#byAddress.get(address) ?? (written || address);
    if (address && written) this.#byAddress.set(address, name);
    return name;
  }

  ofList(list: string): string[] {
    // Without addresses, only a comma between two whole names parts them.
    const parts = list.split(/;|(?<=\p{L} \p{L}{2,40}), (?=\p{L}{2,40} \p{L}{2}[^@,;]{0,40}(?:[,;]|$))/u);
    const mailboxes = parts.flatMap((part) => part.match(/[^@]+(?:@[^,]+|$)/gy) ?? []);
    return mailboxes.flatMap((mailbox) => this.of(mailbox) ?? []);
  }

  /** The name stands after the date or before it, and beside the verb. */
  ofAttribution(line: string): string | undefined {
    const address = line.match(ADDRESS)?.[0] ?? "";
    const words = line
      .replace(ADDRESS, " ")
      .replace(/^-+|[:：]$|--+$/g, "")
      .split(/\s+/)
      .filter(Boolean);
    const verb = words.findIndex(hasWrote);
    const lastDate = words.findLastIndex((word) => DATE_WORD.test(word));
    // A short date, as in "On 3 March," or "On Monday,", ends only at its comma.
    const comma = FULL_DATE.test(line) ? -1 : words.findIndex((word, at) => at > 0 && at < verb && word.endsWith(","));
    const date = Math.max(lastDate, comma);
    const afterDate = words.slice(date + 1).filter((word) => word !== words[verb]);
    const startsWithDate = words.slice(0, verb).some((word, at) => at === date || DATE_WORD.test(word));
    const name = afterDate.length > 0 || startsWithDate ? afterDate : words.slice(0, verb);
    // The small words of the formula, as in "a écrit", stand at the name's ends.
    const isName = (word: string) => !/^\p{Ll}/u.test(word);
    const kept = name.some(isName) ? name.slice(name.findIndex(isName), name.findLastIndex(isName) + 1) : name;
    // Beside a bare address, as in "ann@example.com a écrit", they are all that is left.
    const isBare = !name.some(isName) && !/^[<[(]|^$/.test(address);
    return this.of(`${isBare ? "" : kept.join(" ")} ${address}`);
  }
}
