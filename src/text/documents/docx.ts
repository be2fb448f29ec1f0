import { zipSync } from "fflate";
import mammoth from "mammoth";
import { UdcorefError } from "../../core/errors.js";
import { damaged, unpack } from "./archive.js";
import { type Extractor, extractedDocument, extractHtml } from "./extracted.js";

/** Beyond Mammoth's own, which know the headings. The styles of code are Pandoc's, LibreOffice's and Word's. */
const STYLES = [
  "p[style-name^='toc '] => nav > p:fresh",
  "p[style-name^='Contents '] => nav > p:fresh",
  ...["Source Code", "Preformatted Text", "HTML Preformatted", "Code"].map(
    (name) => `p[style-name='${name}'] => pre:separator('\\n')`,
  ),
  ...["Verbatim Char", "Source Text", "HTML Code"].map((name) => `r[style-name='${name}'] => code`),
];

/** Reads a Word document as it stands with all its changes accepted, and with its notes at the end. */
export const readDocx: Extractor = async (bytes, at) => {
  // Word wraps an encrypted document in the container of its older format.
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf)
    throw new UdcorefError("it is encrypted, or in Word's older format. Save it as DOCX without a password.", at);
  const parts = unpack(bytes, "DOCX", at, (name) => /\.(?:xml|rels)$/i.test(name));
  // Mammoth has no limit of its own, so it gets only what has been unpacked within ours.
  const zip = zipSync(Object.fromEntries(parts), { level: 0 });
  const input = { buffer: zip, arrayBuffer: zip } as never;
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const { value } = await mammoth.convertToHtml(input, { styleMap: STYLES, convertImage }).catch((error) => {
    throw damaged("DOCX", at, error);
  });
  return extractedDocument(
    await extractHtml(value.replace(/ <a href="#(?:foot|end)note-ref-\d+">↑<\/a>/g, ""), at),
    at,
  );
};
