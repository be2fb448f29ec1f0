import PostalMime, { type Address } from "postal-mime";
import { UdcorefError } from "../../core/errors.js";
import { parseHtml } from "../markup/html.js";
import { toPlain } from "../markup/offsets.js";
import { markupDocument, parsing } from "../sources/read.js";
import type { Extractor } from "./extracted.js";

const [LF, CR] = [10, 13];

/** Decodes a message into its main headers and its body, as a mail program shows them. Attachments are left out. */
export const readMail: Extractor = async (bytes, at, warn) => {
  // An editor may have put a byte order mark before the first header, or ended the lines as old Macs do.
  const lines = bytes.includes(LF) ? bytes : bytes.map((byte) => (byte === CR ? LF : byte));
  const mail = await PostalMime.parse(lines.subarray(lines[0] === 0xef ? 3 : 0)).catch((cause) => {
    throw new UdcorefError(`it is damaged (${cause.message}). Save the message again.`, at, { cause });
  });
  const { from, to, cc, subject, text, html, attachments } = mail;
  const date = mail.headers.find(({ key }) => key === "date")?.value;
  if (!from && !to && !subject && !date && bytes.length > 0)
    throw new UdcorefError(
      'it is not a mail message, since it starts with no header such as "From:". Give format=text.',
      at,
    );
  if (attachments.some(({ mimeType }) => /pgp-encrypted|pkcs7-mime/.test(mimeType)))
    throw new UdcorefError("it is encrypted. Save a decrypted copy.", at);
  const unread = attachments.flatMap(({ filename, mimeType }) =>
    /^image\/|signature/.test(mimeType) ? [] : (filename ?? mimeType),
  );
  if (unread.length > 0) warn(`its attachments are not read (${unread.join(", ")}). Save them as files of their own.`);

  const headers = Object.entries({
    From: spell(from && [from]),
    To: spell(to),
    Cc: spell(cc),
    Date: date,
    Subject: subject,
  })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}: ${value?.replace(/\s+/g, " ")}\n`);
  const body = text?.trim() ? text : await parsing(html ?? "", { file: at.file }, () => bodyOf(html ?? ""));
  return markupDocument(`${headers.join("")}\n${body.replace(/\r\n?/g, "\n").trimEnd()}\n`, "eml", undefined, at);
};

function spell(addresses: Address[] = []): string {
  const one = ({ name, address }: Address) =>
    name && address ? `${name.includes(",") ? `"${name}"` : name} <${address}>` : name || address;
  return addresses.flatMap((address) => (address.group ?? [address]).map(one)).join(", ");
}

/** The text of HTML, with its quotations marked as plain mail marks them. */
function bodyOf(html: string): string {
  const { markup } = parseHtml(html);
  const steps = Array.from(html.matchAll(/<(\/?)blockquote[\s>]/gi), ({ 1: isEnd, index }) => ({
    place: toPlain(markup, [index, html.length])[0],
    step: isEnd ? -1 : 1,
  })).reverse();
  let depth = 0;
  return markup.plain.replace(/^(?=.)/gm, (_, start: number) => {
    while (steps.length > 0 && steps[steps.length - 1].place <= start) depth += steps.pop()?.step ?? 0;
    return "> ".repeat(Math.max(0, Math.min(depth, 100)));
  });
}
