/** What some file system does not take in a name, and signs that could be mistaken for our own marks. */
const UNSAFE = /[\p{Cc}/\\:*?"<>|]|^\.|%(?=[0-9][0-9A-F])|~(?=\d{7}$)/gu;

/** With zeros in front, so that names sort in the order of their documents. */
const numbered = (number: number) => String(number).padStart(7, "0");

/** Gives each document a file's name, and each file's document an id. The one undoes the other. */
export class Names {
  readonly #uses = new Map<string, number>();
  #documents = 0;

  /** Without an extension. It differs from those before it even where letter case does not count. */
  ofFile(id: string | undefined): string {
    this.#documents++;
    const code = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
    const name = id ? id.replace(UNSAFE, code) : `document-${numbered(this.#documents)}`;
    const uses = this.#use(name.toLowerCase().normalize());
    return uses > 1 ? `${name}~${numbered(uses)}` : name;
  }

  /** Files in different folders may share a name, and then get `name~2` and so on. */
  ofDocument(file: string): string {
    // An export of INCEpTION or WebAnno has a folder for each document, and in it a file for each annotator.
    const exported = /(?:^|[\\/])(?:annotation|curation)[\\/]([^\\/]+\.\w+)[\\/][^\\/]+$/.exec(file)?.[1];
    const name = (exported ?? file.replace(/^.*[\\/]|\.gz$|^<|>$/gis, "")).replace(/(?<=.)\.[^.]*$/, "");
    const sign = (_: string, code: string) => String.fromCharCode(Number.parseInt(code, 16));
    const id = name.replace(/~\d{7}$/, "").replace(/%([0-9][0-9A-F])/g, sign);
    const uses = this.#use(name);
    return uses > 1 ? `${id}~${uses}` : id;
  }

  #use(name: string): number {
    const uses = (this.#uses.get(name) ?? 0) + 1;
    this.#uses.set(name, uses);
    return uses;
  }
}
