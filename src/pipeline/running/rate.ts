const WINDOW_MS = 15_000;

/** How fast a count has grown of late, so that a slow start or a quick replay soon stops counting. */
export class Rate {
  #older?: { time: number; count: number };
  #newer?: { time: number; count: number };

  /** Takes the present count, and gives its growth a second; 0 until there is some. */
  measure(count: number): number {
    const now = { time: performance.now(), count };
    this.#older ??= now;
    this.#newer ??= now;
    if (now.time - this.#newer.time > WINDOW_MS) [this.#older, this.#newer] = [this.#newer, now];
    return ((count - this.#older.count) * 1000) / (now.time - this.#older.time) || 0;
  }
}
