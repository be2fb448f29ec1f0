import PostalMime, { type Address, type Attachment, type Email } from "postal-mime";
import { type Location, UdcorefError } from "../../core/errors.js";
import { parseHtml } from "../markup/html.js";
import { toPlain } from "../markup/offsets.js";
import { markupDocument, parsing } from "../sources/read.js";
import type { Extractor } from "./extracted.js";

const [LF, CR] = [10, 13];
/** How many messages deep a forwarded one is read. */
const MAX_FORWARDS = 10;

/** Decodes a message into its main headers and its body, as a mail program shows them. Attachments are left out. */
export const readMail: Extractor = async (bytes, at, warn) => {
  // An editor may have put a byte order mark before the first header, or ended the lines as old Macs do.
  const lines = bytes.includes(LF) ? bytes : bytes.map((byte) => (byte === CR ? LF : byte));
  const source = lines.subarray(lines[0] === 0xef ? 3 : 0);
  const mail = await parse(source, at);
  if (!mail.from && !mail.to && !mail.subject && !dateOf(mail) && bytes.length > 0)
    throw new UdcorefError(
      'it is not a mail message, since it starts with no header such as "From:". Give format=text.',
      at,
    );
  if (mail.attachments.some(({ mimeType }) => /pgp-encrypted|pkcs7-mime/.test(mimeType)))
    throw new UdcorefError("it is encrypted. Save a decrypted copy.", at);
  const attachments: Attachment[] = [];
  const text = await textOf(mail, source, at, attachments);
  const unread = attachments.flatMap(({ filename, mimeType }) =>
    /^image\/|signature/.test(mimeType) ? [] : (filename ?? mimeType),
  );
  if (unread.length > 0) warn(`its attachments are not read (${unread.join(", ")}). Save them as files of their own.`);
  return markupDocument(`${text}\n`, "eml", undefined, at);
};

/** @param forceRfc822Attachments Whether to keep forwarded messages out of the body, where nothing shows their ends. */
function parse(bytes: Attachment["content"], at: Location, forceRfc822Attachments = true): Promise<Email> {
  return PostalMime.parse(bytes, { forceRfc822Attachments }).catch((cause) => {
    throw new UdcorefError(`it is damaged (${cause.message}). Save the message again.`, at, { cause });
  });
}

const dateOf = ({ headers }: Email) => headers.find(({ key }) => key === "date")?.value;

/** The messages that it forwards become quotations. Its other attachments are added to `unread`. */
async function textOf(
  mail: Email,
  source: Attachment["content"],
  at: Location,
  unread: Attachment[],
  depth = 0,
): Promise<string> {
  const { from, to, cc, subject } = mail;
  const fields = { From: spell(from && [from]), To: spell(to), Cc: spell(cc), Date: dateOf(mail), Subject: subject };
  const headers = Object.entries(fields)
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}: ${value?.replace(/\s+/g, " ")}\n`);
  const forwards: string[] = [];
  for (const part of mail.attachments) {
    if (part.mimeType === "message/rfc822" && part.disposition !== "attachment" && depth < MAX_FORWARDS) {
      const forwarded = await textOf(await parse(part.content, at), part.content, at, unread, depth + 1);
      forwards.push(forwarded.replace(/^/gm, "> "));
    } else unread.push(part);
  }
  const bodyIn = async (one: Email) => (await fullerBody(one, at)).replace(/\r\n?/g, "\n").trimEnd();
  const own = await bodyIn(mail);
  // They stand where the body with them first differs from the body without.
  const whole = forwards.length > 0 && (await parse(source, at, false).catch(() => mail));
  const joined = whole ? await bodyIn({ ...whole, text: mail.text && whole.text, html: mail.html && whole.html }) : own;
  let place = 0;
  while (place < own.length && own[place] === joined[place]) place++;
  if (place < own.length) place = own.lastIndexOf("\n", place) + 1;
  const body = [own.slice(0, place).trimEnd(), ...forwards, own.slice(place)].filter(Boolean);
  return `${headers.join("")}\n${body.join("\n\n")}`;
}

/** The plain body, unless it lacks most of what the HTML says, as a mere notice does. */
async function fullerBody({ text = "", html = "" }: Email, at: Location): Promise<string> {
  const shown = await parsing(html, { file: at.file }, () => bodyOf(html)).catch((error) => {
    if (!text.trim()) throw error;
    return "";
  });
  const [plain, rich] = [text, shown].map((body) => new Set(body.toLowerCase().match(/[\p{L}\d]+/gu)));
  if (text.trim() && 2 * [...rich].filter((word) => plain.has(word)).length >= rich.size) return text;
  // Either may be the notice, so the longer one is never left out.
  return plain.size > rich.size ? `${text.trimEnd()}\n\n${shown}` : shown;
}

function spell(addresses: Address[] = []): string {
  const one = ({ name, address }: Address) =>
    name && address ? `${name.includes(",") ? `"${name}"` : name} <${address}>` : name || address;
  return addresses.flatMap((address) => (address.group ?? [address]).map(one)).join(", ");
}

/** The text of HTML, with its quotations marked as plain mail marks them. */
function bodyOf(html: string): string {
  const { markup, structure } = parseHtml(html, undefined, "book");
  // What a mail hides, such as the line for an inbox's preview, is not said.
  const hidden = structure.boilerplate.map(({ start, end }) => toPlain(markup, [start, end]));
  const parts = hidden.map(
    ([start, end], i) => markup.plain.slice(hidden[i - 1]?.[1], start) + "\0".repeat(end - start),
  );
  const shown = parts.join("") + markup.plain.slice(hidden.at(-1)?.[1]);
  const steps = Array.from(html.matchAll(/<(\/?)blockquote[\s>]/gi), ({ 1: isEnd, index }) => ({
    place: toPlain(markup, [index, html.length])[0],
    step: isEnd ? -1 : 1,
  })).reverse();
  let depth = 0;
  const quoted = shown.replace(/^(?=\0*[^\0\n])/gm, (_, start: number) => {
    while (steps.length > 0 && steps[steps.length - 1].place <= start) depth += steps.pop()?.step ?? 0;
    return "> ".repeat(Math.max(0, Math.min(depth, 100)));
  });
  return quoted.replaceAll("\0", "").replace(/^\n+/, "");
}
