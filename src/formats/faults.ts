/** How a reader speaks of what is wrong in its file. */
import { type Location, locate, UdcorefError } from "../core/errors.js";

export interface FaultOptions {
  /** The input's name in messages. */
  file?: string;
  /** Gets each piece of malformed coreference, which is then dropped. Without it, the first one is thrown. */
  onFault?(error: UdcorefError): void;
  /** Added to the message of a fault that is thrown: another way out. */
  hint?: string;
  warn?(message: string): void;
}

export class Faults {
  /** The line that is being read, for a message that names no other. */
  protected lineNumber?: number;

  constructor(protected readonly options: FaultOptions) {}

  get isLenient(): boolean {
    return this.options.onFault !== undefined;
  }

  at(line = this.lineNumber): Location {
    return { file: this.options.file ?? "<input>", line };
  }

  fail(message: string, line?: number): never {
    throw new UdcorefError(message, this.at(line));
  }

  /** Reports malformed coreference; if this returns, the caller drops it. */
  fault(message: string, line?: number, hint = this.options.hint): void {
    if (!this.options.onFault) this.fail(hint ? `${message} ${hint}` : message, line);
    this.options.onFault(new UdcorefError(message, this.at(line)));
  }

  warn(message: string, line?: number): void {
    this.options.warn?.(locate(message, this.at(line)));
  }
}

/** A piece of the user's input, short enough for a message. */
export function quote(value: unknown): string {
  const text = sketch(value, 3);
  return text.length > 50 ? `${text.slice(0, 45)}...` : text;
}

/** The input may be nested or long beyond what JSON.stringify can take. */
function sketch(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "...";
  if (Array.isArray(value))
    return `[ ${value
      .slice(0, 20)
      .map((item) => sketch(item, depth - 1))
      .join(", ")} ]`;
  const entries = Object.entries(value).slice(0, 20);
  return `{ ${entries.map(([key, item]) => `${key.slice(0, 60)}: ${sketch(item, depth - 1)}`).join(", ")} }`;
}
