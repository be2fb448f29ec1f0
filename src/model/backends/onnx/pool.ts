import type { Feeds, Session } from "../../nn/ops.js";
import type { Dense } from "../../nn/weights.js";
import type { Request, Sent } from "./host.js";

/** Computes one call at a time. */
export interface Lane {
  /** Whether it has ended, and lost its sessions. */
  readonly isClosed: boolean;
  ask(request: Request): Promise<Record<string, Sent>>;
  close(): Promise<void>;
}

/** A lane's next call is already there when it ends the present one. */
const CALLS_A_LANE = 2;

/** For models and calls. Two pools may share a process. */
let ids = 0;

interface Slot {
  lane: Lane;
  calls: number;
  loaded: Map<number, Promise<unknown>>;
  /** Whether it has loaded a model, which shows that it has started. */
  works?: boolean;
}

/** An output that stays in its lane. */
class Kept implements Dense {
  constructor(
    readonly lane: Lane,
    readonly handle: string,
    readonly shape: number[],
  ) {}

  get data(): never {
    throw new Error("A tensor that is kept on the device cannot be read.");
  }

  release(): void {
    this.lane.ask({ release: this.handle }).catch(() => {});
  }
}

/** Spreads calls over up to `most` lanes. One starts when all others are busy, or in place of one that has died. */
export class Pool {
  #slots: Slot[] = [];
  readonly #waiting: (() => void)[] = [];

  /** @param keeps Whether outputs may stay in the lane. That takes a pool of one. */
  constructor(
    private readonly start: () => Lane,
    private most = 1,
    private readonly keeps = false,
  ) {}

  /** Starts the first lane now, so that it loads while the caller does. */
  warm(): Lane {
    this.#freeSlot();
    return this.#slots[0].lane;
  }

  /** Loads the model into one lane now, and into each other when it first gets a call. */
  async open(model: string | Uint8Array, settings: object): Promise<Session> {
    const id = ids++;
    const withModel = async <Result>(work: (slot: Slot) => Promise<Result>): Promise<Result> => {
      for (;;) {
        const done = await this.#withSlot(async (slot) => {
          if (!slot.loaded.has(id)) slot.loaded.set(id, slot.lane.ask({ load: id, model, settings }));
          return (await this.#hasLoaded(slot, id)) && { result: await work(slot) };
        });
        if (done) return done.result;
      }
    };
    await withModel(async () => {});
    return {
      run: (feeds, keep = []) =>
        withModel(async (slot) => {
          const request = { run: id, call: ids++, feeds: sent(feeds), keep: this.keeps ? keep : [] };
          const outputs = Object.entries(await slot.lane.ask(request));
          const received = (value: Sent) => ("data" in value ? value : new Kept(slot.lane, value.handle, value.shape));
          return Object.fromEntries(outputs.map(([name, value]) => [name, received(value) as Dense]));
        }),
      dispose: async () => {
        const holders = this.#slots.filter(({ lane, loaded }) => loaded.delete(id) && !lane.isClosed);
        await Promise.all(holders.map(({ lane }) => lane.ask({ unload: id })));
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#slots.splice(0).map(({ lane }) => lane.close()));
  }

  /** A lane that cannot start, as in a browser that has gone offline, leaves its work to the others, if there are any. */
  async #hasLoaded(slot: Slot, id: number): Promise<boolean> {
    try {
      await slot.loaded.get(id);
      slot.works = true;
      return true;
    } catch (error) {
      const others = this.#slots.filter((other) => other !== slot && !other.lane.isClosed);
      if (slot.works || others.length === 0) throw error;
      this.#slots = others;
      this.most = others.length;
      await slot.lane.close();
      return false;
    }
  }

  async #withSlot<Result>(work: (slot: Slot) => Promise<Result>): Promise<Result> {
    let slot = this.#freeSlot();
    for (; !slot; slot = this.#freeSlot()) await new Promise<void>((resume) => this.#waiting.push(resume));
    slot.calls++;
    try {
      return await work(slot);
    } finally {
      slot.calls--;
      this.#waiting.shift()?.();
    }
  }

  #freeSlot(): Slot | undefined {
    this.#slots = this.#slots.filter(({ lane }) => !lane.isClosed);
    if (this.#slots.length < this.most && this.#slots.every(({ calls }) => calls > 0))
      this.#slots.push({ lane: this.start(), calls: 0, loaded: new Map() });
    const idlest = this.#slots.reduce((best, slot) => (slot.calls < best.calls ? slot : best));
    return idlest.calls < CALLS_A_LANE ? idlest : undefined;
  }
}

function sent(feeds: Feeds): Record<string, Sent> {
  const entries = Object.entries(feeds).map(([name, feed]): [string, Sent] => [
    name,
    feed instanceof Kept ? { handle: feed.handle, shape: feed.shape } : { data: feed.data, shape: feed.shape },
  ]);
  return Object.fromEntries(entries);
}
