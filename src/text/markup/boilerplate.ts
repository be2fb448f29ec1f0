/** Tells the parts of a web page that are not its own content. */
import { wordSet } from "../../lang/words.js";

export type Attributes = Record<string, string>;

/**
 * `links` is a part that is named like a menu. It is one only if most of its text is links: a restaurant's is not.
 * `scraps` is one also if it holds no prose.
 */
export type Suspicion = "sure" | "links" | "scraps";

/** Where an element stands: in a book, in a page's content, outside its `<main>`, or on a page that has none. */
export type Setting = "book" | "content" | "frame" | "page";

const ELEMENTS = wordSet("nav dialog button select search");
/** Inside an article or a quotation, they belong to it. */
const FRAME = wordSet("header footer aside");
const ROLES = wordSet("navigation banner contentinfo search menu menubar toolbar dialog alertdialog");

const FRAME_NAME = /(?:^| )(?:(?:site|page|global|main)[-_]?)?footer(?: |$)/i;
const NOTICE_NAME = /(?:cookies?|consent|gdpr)[-_]*(?:banner|bar|consent|notice|popup|modal|dialog|message|box|wall)/i;
const BOX_NAME = /(?:^|[ _-])(?:admonition|callout|warning|caution|danger|important|note|tip)(?:[ _-]|$)/i;
const MENU_NAME =
  /(?:^|[ _-])(?:(?:top|side|main)?(?:nav|menu)(?:bar|igation|box)?|sidebar|breadcrumbs?|toc|pagination|header|footer|share|social|related)(?:[ _-]|$)/i;
const UNSEEN_CLASS =
  /(?:^| )(?:hidden|d-none|sr-only|visually-?hidden|screen-reader-text|headerlink|mw-editsection)(?: |$)/;
/** Tailwind's and Bootstrap's ways to show on a wide screen what they hide on a narrow one. */
const SHOWN_CLASS = /(?:^| )(?:\w+:|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table)/;

export function isUnseen({ hidden, style = "", class: names = "", role, ...others }: Attributes): boolean {
  // A click shows these, and they hold the page's content.
  if (hidden === "until-found" || role === "tabpanel" || role === "region") return false;
  if (role === undefined && others["aria-labelledby"] !== undefined) return false;
  if (hidden !== undefined || others["aria-hidden"] === "true") return true;
  if (/display\s*:\s*none|visibility\s*:\s*hidden/i.test(style)) return true;
  return UNSEEN_CLASS.test(names) && !SHOWN_CLASS.test(names);
}

export function suspicionOf(tag: string, attributes: Attributes, setting: Setting): Suspicion | undefined {
  const { role = "", id = "", class: classes = "", "epub:type": type = "" } = attributes;
  const [name, names] = [role === "complementary" ? "aside" : tag, `${id} ${classes}`];
  const isInContent = setting === "content" || setting === "book";
  if (tag === "html" || tag === "body" || /note/.test(`${role} ${type}`)) return undefined;
  // Such a button holds a question, or the title of what it unfolds.
  if (name === "button" && isInContent && "aria-expanded" in attributes) return undefined;
  if (ELEMENTS.has(tag) || ROLES.has(role) || isUnseen(attributes)) return "sure";
  // A section's id repeats its heading, which may well be "Cookie consent".
  if (name !== "div" && name !== "ul" && name !== "p" && !FRAME.has(name)) return undefined;
  if (!isInContent && (name === "footer" || FRAME_NAME.test(names) || NOTICE_NAME.test(names))) return "sure";
  if (!FRAME.has(name)) return MENU_NAME.test(names) ? "links" : undefined;
  if (setting === "book" || (name === "aside" && BOX_NAME.test(`${role} ${classes}`))) return undefined;
  return ({ content: "links", page: "scraps", frame: "sure" } as const)[setting];
}
