/** Where in the user's input something stands. Lines count from 1. */
export interface Location {
  file: string;
  line?: number;
}

/** Prefixes a message with `file:line:`, as compilers do. */
export function locate(message: string, at?: Location): string {
  return at ? `${at.file}${at.line === undefined ? "" : `:${at.line}`}: ${message}` : message;
}

/** A fault that the user can mend, so its message gives the cause and the remedy. Shown without a stack trace. */
export class UdcorefError extends Error {
  override name = "UdcorefError";
  /** 1 for bad data or a failed run, 2 for a wrong call. */
  readonly exitCode: number = 1;
  readonly at?: Location;

  constructor(message: string, at?: Location, options?: ErrorOptions) {
    super(locate(message, at), options);
    this.at = at;
  }
}

/** A wrong call: an unknown block, parameter or flag, or a value that it does not take. */
export class UsageError extends UdcorefError {
  override readonly exitCode = 2;
}
