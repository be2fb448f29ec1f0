import { strFromU8, strToU8, zipSync } from "fflate";
import mammoth from "mammoth";
import { UdcorefError } from "../../core/errors.js";
import { damaged, unpack } from "./archive.js";
import { NOTES, withNotesInPlace } from "./docx-notes.js";
import { xmlRewriter } from "./docx-xml.js";
import { type Extractor, extractedDocument, extractHtml } from "./extracted.js";

/** Beyond Mammoth's own, which know the headings. The styles of code are Pandoc's, LibreOffice's and Word's. */
const STYLES = [
  `p[style-name='${NOTES}'] => aside:fresh`,
  "p[style-name^='toc '] => nav > p:fresh",
  "p[style-name^='Contents '] => nav > p:fresh",
  ...["Source Code", "Preformatted Text", "HTML Preformatted", "Code"].map(
    (name) => `p[style-name='${name}'] => pre:separator('\\n')`,
  ),
  ...["Verbatim Char", "Source Text", "HTML Code"].map((name) => `r[style-name='${name}'] => code`),
  ...["page", "column"].map((type) => `br[type='${type}'] => br`),
];

/** Reads a Word document as it stands with all its changes accepted, and without what is hidden or struck out. */
export const readDocx: Extractor = async (bytes, at) => {
  // Word wraps an encrypted document in the container of its older format.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new UdcorefError("it is encrypted, or in Word's older format. Save it as DOCX without a password.", at);
  const parts = unpack(bytes, "DOCX", at, (name) => /\.(?:xml|rels)$/i.test(name));
  const html = await htmlOf(parts).catch((error) => {
    throw damaged("DOCX", at, error);
  });
  return extractedDocument(await extractHtml(html, at), at);
};

async function htmlOf(parts: Map<string, Uint8Array>): Promise<string> {
  const [, styles = new Uint8Array()] = [...parts].find(([name]) => /^word\/styles\d*\.xml$/.test(name)) ?? [];
  const rewrite = xmlRewriter(strFromU8(styles));
  const rewritten = [...parts].map(([name, bytes]) => {
    const hasText = /(?:^|\/)(?:document|footnotes|endnotes)\d*\.xml$/.test(name);
    return [name, hasText ? strToU8(rewrite(strFromU8(bytes))) : bytes];
  });
  // Mammoth has no limit of its own, so it gets only what has been unpacked within ours.
  const zip = zipSync(Object.fromEntries(rewritten), { level: 0 });
  const input = { buffer: zip, arrayBuffer: zip } as never;
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const options = { styleMap: STYLES, convertImage, transformDocument: withNotesInPlace };
  return (await mammoth.convertToHtml(input, options)).value;
}
