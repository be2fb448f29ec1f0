/** What the page at `/` sends: the reader's choices in the query, and a form with the text or the file, and the cast. */
import { checkOptions } from "../../core/options/check.js";
import { callParameters } from "../../library/options.js";
import { FORMAT_NAMES, PACKED } from "../../views/html/format-names.js";
import type { Source } from "../../views/html/source.js";
import { type Content, checkQuery, Refusal } from "./request.js";

const { language, cast } = callParameters;
const CHOICES = {
  file: { type: "string", description: "The name of the file that the reader has opened." },
  format: { type: "string", enum: Object.keys(FORMAT_NAMES), description: "The format that the reader has chosen." },
  language,
} as const;

export function acceptSource(query: URLSearchParams, { header }: Content) {
  const choices = checkQuery<Pick<Source, keyof typeof CHOICES>>(query, CHOICES, "/view");

  async function read(body: Buffer): Promise<Source> {
    const form = await new Response(body, { headers: { "content-type": header } }).formData();
    const [text, bytes] = [form.get("text"), form.get("bytes")] as (Blob | null)[];
    const content = text ? await text.text() : new Uint8Array(await (bytes as Blob).arrayBuffer());
    const given = { cast: JSON.parse(String(form.get("cast") ?? "[]")) };
    return { content, ...choices, ...checkOptions<Pick<Source, "cast">>(given, { cast }, { name: "/view" }) };
  }

  return {
    isUpload: PACKED.includes(choices.format ?? ""),
    sourceIn: (body: Buffer) =>
      read(body).catch(() => {
        throw new Refusal(400, "This route serves only the page at /. Reload that page.");
      }),
  };
}
