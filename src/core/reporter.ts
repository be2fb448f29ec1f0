/** What long work needs from its caller. Library code never prints; it reports here. */
export interface Reporter {
  readonly signal?: AbortSignal;
  info(message: string): void;
  warn(message: string): void;
  /** Shows how far a task has come. `total` is left out while unknown. */
  progress(label: string, total?: number): Progress;
}

export interface Progress {
  update(done: number, note?: string): void;
  stop(): void;
}

export const silent: Reporter = {
  info() {},
  warn() {},
  progress: () => ({ update() {}, stop() {} }),
};
