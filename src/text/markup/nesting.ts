/** Browsers stop at 512. Old pages that never close their tags go deeper, and the parser's time grows with the square. */
export const MAX_DEPTH = 10_000;

/** Thrown by a parser, which does not know the file's name. */
export class TooDeep extends RangeError {
  constructor(
    readonly limit: number,
    readonly offset: number,
  ) {
    super();
  }
}
