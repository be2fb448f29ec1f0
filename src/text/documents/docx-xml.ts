/** Rewrites the XML of a Word document where Mammoth, which has no options for it, would drop text or show too much. */
import { DomUtils, parseDocument } from "htmlparser2";

type Element = NonNullable<ReturnType<typeof DomUtils.findOne>>;

/** Elements that Mammoth does not know, and those that it reads as they should be read. */
const KNOWN = new Map([
  ...["fldSimple", "dir", "bdo", "ruby", "rubyBase"].map((name) => [name, "smartTag"] as const),
  ["cr", "br"],
  ["ptab", "tab"],
]);

/** The properties of text that is hidden or struck out. */
const VOID = ["w:vanish", "w:strike", "w:dstrike"];
const HAS_VOID = new RegExp(`<(?:${VOID.join("|")})\\b`);
/** How many styles are followed, each based on the next. They may form a circle. */
const MAX_BASES = 20;

const parse = (xml: string) =>
  parseDocument(xml, { xmlMode: true, decodeEntities: false, withStartIndices: true, withEndIndices: true });
const childrenOf = (parent?: Element) => (parent?.children ?? []).filter((node) => "attribs" in node) as Element[];
const childOf = (parent: Element | undefined, name: string) => childrenOf(parent).find((one) => one.name === name);

/** Gives the function that rewrites the body or the notes of a document with these styles. */
export function xmlRewriter(stylesXml: string): (xml: string) => string {
  const styles = new Map(
    DomUtils.getElementsByTagName("w:style", parse(stylesXml)).map((style) => [style.attribs["w:styleId"], style]),
  );
  /** The style that some properties name, and those that it is based on. */
  function stylesOf(properties: Element | undefined, reference: string): Element[] {
    const named = (link?: Element) => link && styles.get(link.attribs["w:val"]);
    const found: Element[] = [];
    let style = named(childOf(properties, reference));
    for (; style && found.length < MAX_BASES; style = named(childOf(style, "w:basedOn"))) found.push(style);
    return found;
  }

  function isVoid(run: Element, inherited: Element[]): boolean {
    const sources = [run, ...stylesOf(childOf(run, "w:rPr"), "w:rStyle"), ...inherited];
    const properties = sources.flatMap((source) => childrenOf(childOf(source, "w:rPr")));
    return VOID.some((wanted) => {
      const property = properties.find(({ name }) => name === wanted);
      return property && !/^(?:0|false|off)$/.test(property.attribs["w:val"]);
    });
  }

  /** The elements to replace, in order, each with what takes its place. */
  function* changesIn(element: Element, inherited: Element[]): Iterable<[Element, string]> {
    const { name } = element;
    if (name === "m:oMath" || name === "m:oMathPara") {
      const equations = name === "m:oMath" ? [element] : childrenOf(element).filter((one) => one.name === "m:oMath");
      const text = equations.map((one) => `<w:t>${spell(one, (run) => isVoid(run, inherited))}</w:t>`).join("<w:br/>");
      yield [element, `<w:r>${text}</w:r>`];
    } else if (name === "w:r" && isVoid(element, inherited)) {
      // A field may start in such a run and end in another.
      for (const child of childrenOf(element)) if (child.name !== "w:fldChar") yield [child, ""];
    } else {
      const own = name === "w:p" ? stylesOf(childOf(element, "w:pPr"), "w:pStyle") : inherited;
      for (const child of childrenOf(element)) yield* changesIn(child, own);
    }
  }

  const hasVoidStyle = HAS_VOID.test(stylesXml);
  return (source) => {
    const xml = source.replace(/(?<=<\/?w:)\w+/g, (name) => KNOWN.get(name) ?? name);
    if (!hasVoidStyle && !HAS_VOID.test(xml) && !xml.includes("<m:oMath")) return xml;
    let [result, at] = ["", 0];
    for (const [{ startIndex, endIndex }, replacement] of changesIn(parse(xml) as never, [])) {
      result += xml.slice(at, startIndex as number) + replacement;
      at = (endIndex as number) + 1;
    }
    return result + xml.slice(at);
  };
}

/** What stands before these parts of an equation. */
const SIGNS: Record<string, string> = { "m:num": "", "m:den": "/", "m:sup": "^", "m:sub": "_", "m:lim": "_" };

/** An equation on one line, as in `(a+b)/2` or `x^2`. */
function spell(element: Element, isVoid: (run: Element) => boolean): string {
  const { name } = element;
  if (name === "m:t" || name === "w:t") return DomUtils.textContent(element);
  if (/Pr$|^w:(?:del|moveFrom)$/.test(name) || (name === "m:r" && isVoid(element))) return "";
  const children = childrenOf(element).filter((child) => !child.name.endsWith("Pr"));
  const parts = children.map((child) => spell(child, isVoid));
  const sign = (key: string, usual: string) =>
    childOf(childOf(element, `${name}Pr`), key)?.attribs["m:val"]?.replaceAll("<", "&lt;") ?? usual;
  const grouped = (text = "") => (/^(?:[\d.,]*|\p{L}|\([^()]*\))$/u.test(text) ? text : `(${text})`);
  if (name === "m:d") return sign("m:begChr", "(") + parts.join(sign("m:sepChr", "|")) + sign("m:endChr", ")");
  if (name === "m:rad") return `${parts.length > 1 && parts[0] ? `(${parts[0]})` : ""}√${grouped(parts.at(-1))}`;
  if (name === "m:nary") return `${sign("m:chr", "∫")}${parts.slice(0, -1).join("")} ${parts.at(-1) ?? ""}`;
  if (name === "m:acc") return parts.join("") + sign("m:chr", "\u0302");
  const text = parts.join({ "m:m": "; ", "m:eqArr": "; ", "m:mr": ", ", "m:func": " " }[name] ?? "");
  return text && name in SIGNS ? SIGNS[name] + grouped(text) : text;
}
