/** A request as HTTP brings it: its query and its body. */
import type { IncomingMessage } from "node:http";
import { decodeAll } from "../../core/decoding.js";
import { UdcorefError } from "../../core/errors.js";
import { checkOptions } from "../../core/options/check.js";
import type { Option } from "../../core/options/parameter.js";

/** A refusal, with the HTTP status that says why. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** A reader's error may have a library's error as its cause, and is still the fault of what was sent. */
export function refuseUnreadable(error: unknown): never {
  throw error instanceof UdcorefError && error.cause ? new UdcorefError(error.message) : error;
}

/** The options in a query. A list is separated by commas or repeated, and a list of lists is both. */
export function checkQuery<Checked>(query: URLSearchParams, declared: Record<string, Option>, name: string): Checked {
  const given = Array.from(new Set(query.keys()), (key) => {
    const values = query.getAll(key);
    const { type, items } = Object.hasOwn(declared, key) ? declared[key] : ({} as Partial<Option>);
    if (items?.type === "array") return [key, values.map((list) => list.split(",").map((item) => item.trim()))];
    if (type === "array" || values.length === 1) return [key, values.join(",")];
    throw new Refusal(400, `${key}= is given ${values.length} times. Give it once.`);
  });
  return checkOptions(Object.fromEntries(given), declared, { name, noun: "parameter" });
}

export interface Content {
  /** In lower case, without parameters. */
  type: string;
  /** The charset, if the request names one. */
  encoding?: string;
  /** The whole header, which for a form also has the boundary. */
  header: string;
}

export function contentOf({ headers }: IncomingMessage): Content {
  if ((headers["content-encoding"] ?? "identity") !== "identity") {
    throw new Refusal(415, "The body is compressed. Send it as it is.");
  }
  const header = headers["content-type"] ?? "text/plain";
  const type = header.split(";")[0].trim().toLowerCase();
  const charset = /;\s*charset="?([^";\s]+)/i.exec(header)?.[1].toLowerCase();
  try {
    // ASCII is a part of UTF-8, and clients that name it seldom mean it.
    return { type, header, encoding: charset && new TextDecoder(charset.replace("us-ascii", "utf-8")).encoding };
  } catch {
    throw new Refusal(415, `The charset ${charset} is not known. Convert the body to UTF-8.`);
  }
}

export function decode(body: Uint8Array, encoding?: string): Promise<string> {
  return decodeAll(body, { file: "request", encoding, remedy: "Name its charset in Content-Type." });
}

export function checkSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const remedy = "Send it in parts, or start the server with a higher --max-size.";
  throw new Refusal(413, `The body is larger than ${limit.toLocaleString("en")} bytes. ${remedy}`);
}

export async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // The connection must outlive a refusal, or the client would never see it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    checkSize(bytes, limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
