import { DomUtils, parseDocument } from "htmlparser2";
import { decodeAll } from "../../core/decoding.js";
import { type Location, UdcorefError } from "../../core/errors.js";
import { emptyStructure, type Heading, type Structure } from "../../core/structure.js";
import { checkLength } from "../sources/read.js";
import { chaptersOf } from "../structure/chapters.js";
import { damaged, unpack } from "./archive.js";
import { type Extractor, extractedDocument, extractHtml, shifted } from "./extracted.js";

type Element = NonNullable<ReturnType<typeof DomUtils.findOne>>;

/** A line of the table of contents. */
interface Entry {
  path: string;
  anchor: string;
  level: number;
  title: string;
}

const MEDIA = /\.(?:jpe?g|png|gif|webp|svg|[ot]tf|woff2?|mp[34]|m4[av]|ogg|js)$/i;

/** Reads a book in the order of its spine, with the chapters of its table of contents. */
export const readEpub: Extractor = async (bytes, at) => {
  const book = new Book(
    unpack(bytes, "EPUB", at, (name) => !MEDIA.test(name)),
    at,
  );
  const [root] = await book.elements("META-INF/container.xml", "rootfile");
  const packagePath = locate(root?.attribs["full-path"] ?? "", "").path;
  const items = (await book.elements(packagePath, "item")).map(({ attribs }) => ({
    ...(attribs as { id?: string; properties?: string; "media-type"?: string }),
    path: locate(attribs.href ?? "", packagePath).path,
  }));
  const byId = new Map(items.map((item) => [item.id, item]));
  const navigation = items.find(({ properties = "" }) => properties.split(" ").includes("nav"));
  const spine = (await book.elements(packagePath, "itemref")).flatMap(({ attribs }) => byId.get(attribs.idref) ?? []);
  const paths = new Set(spine.flatMap((item) => (item === navigation || MEDIA.test(item.path) ? [] : item.path)));
  if (spine.length === 0) throw damaged("EPUB", at);
  await book.refuseEncrypted(paths);

  let text = "";
  const structure = emptyStructure();
  const places = new Map<string, (anchor: string) => number>();
  for (const path of paths) {
    const html = await book.text(path);
    const links = Array.from(
      html.matchAll(/<link\s[^<>]*?href=["']([^"']+\.css)["']/g),
      ([, href]) => locate(href, path).path,
    );
    // The head's title repeats the book's or the chapter's on every page.
    const page = await extractHtml(html.replace(/<title[^<>]*>[^<]*<\/title>/i, ""), at, book.styles(links));
    if (text && page.text) text += "\n\n";
    const start = text.length;
    text += page.text;
    checkLength(text, at);
    if (page.text) places.set(path, (anchor) => start + page.placeOf(anchor));
    for (const [name, parts] of Object.entries(shifted(page.structure, start)))
      for (const part of parts) structure[name as keyof Structure].push(part);
  }

  const contents = navigation ?? items.find((item) => item["media-type"] === "application/x-dtbncx+xml");
  const listed = headingsOf(contents ? await book.contents(contents.path) : [], places, text);
  if (structure.headings.length === 0) structure.headings = listed;
  const chapters = chaptersOf(listed, text.length);
  structure.chapters = chapters.length > 1 ? chapters : chaptersOf(structure.headings, text.length);
  return extractedDocument({ text, structure }, at);
};

/** Each entry heads the line that it points to. */
function headingsOf(entries: Entry[], places: Map<string, (anchor: string) => number>, text: string): Heading[] {
  const byStart = new Map<number, Heading>();
  for (const { path, anchor, level, title } of entries) {
    const start = places.get(path)?.(anchor) ?? text.length;
    const [line] = text.slice(start, start + 200).split("\n", 1);
    const isWritten = title.toLowerCase().includes(line.toLowerCase());
    if (line && title) byStart.set(start, { start, end: start + (isWritten ? line.length : 0), level, title });
  }
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}

/** Where a link in one member of the archive leads. */
function locate(href: string, from: string): { path: string; anchor: string } {
  const decoded = (part: string) =>
    part.replace(/(?:%[\da-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? "");
  const [file, anchor = ""] = href.split("#").map(decoded);
  const folders = file.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const name of file.split("/")) {
    if (name === "..") folders.pop();
    else if (name && name !== ".") folders.push(name);
  }
  return { path: file ? folders.join("/") : from, anchor };
}

const isNamed = (element: Element, name: string) => element.name.replace(/.*:/, "") === name;

class Book {
  constructor(
    private readonly members: Map<string, Uint8Array>,
    private readonly at: Location,
  ) {}

  async text(path: string): Promise<string> {
    const bytes = this.members.get(path);
    const { file } = this.at;
    if (!bytes)
      throw new UdcorefError(`it is damaged: "${path}" is missing from it. Download or make it again.`, { file });
    return decodeAll(bytes, { file: `${file}/${path}`, isMarkup: true, remedy: "Download or make the book again." });
  }

  /** Only the names of classes and properties matter, so any encoding will do. */
  styles(paths: string[]): string {
    return paths.map((path) => new TextDecoder().decode(this.members.get(path))).join("\n");
  }

  async elements(path: string, name: string): Promise<Element[]> {
    const { children } = parseDocument(await this.text(path), { xmlMode: true });
    return DomUtils.findAll((element) => isNamed(element, name), children);
  }

  /** Books without DRM encrypt their fonts too. */
  async refuseEncrypted(paths: Set<string>): Promise<void> {
    const list = "META-INF/encryption.xml";
    const references = this.members.has(list) ? await this.elements(list, "CipherReference") : [];
    if (!references.some(({ attribs }) => paths.has(locate(attribs.URI ?? "", "").path))) return;
    throw new UdcorefError("its text is encrypted (DRM). Use a copy that is not.", this.at);
  }

  /** The links in EPUB 3's first list, or the points of EPUB 2's map. */
  async contents(path: string): Promise<Entry[]> {
    if (!this.members.has(path)) return [];
    const lists = await this.elements(path, "nav");
    const list = lists.find(({ attribs }) => attribs["epub:type"] === "toc") ?? lists[0];
    const within = (parent: Element, name: string) => DomUtils.findOne((one) => isNamed(one, name), parent.children);
    const points = list ? DomUtils.getElementsByTagName("a", list) : await this.elements(path, "navPoint");
    return points.map((point) => {
      let level = 0;
      for (let above: Element | null = point; above; above = above.parent as Element | null)
        level += Number(above.name === "li" || above.name === "navPoint");
      const href = point.attribs.href ?? within(point, "content")?.attribs.src ?? "";
      const title = DomUtils.textContent(within(point, "navLabel") ?? point);
      return { ...locate(href, path), level, title: title.replace(/\s+/g, " ").trim() };
    });
  }
}
