/**
 * A coordinator adds jobs to one BullMQ queue, which all runs share. A worker pushes its reply onto the run's own list,
 * since BullMQ would keep a returned value in its log of events. While a run lives it renews a key, and workers drop the
 * jobs of a run that has none. Whatever is lost on the way, the coordinator sends again.
 */
import type { Job, JobOutcome } from "./job.js";

export const QUEUE = "udcoref";
export const aliveKey = (run: string) => `udcoref:alive:${run}`;
export const repliesKey = (run: string) => `udcoref:replies:${run}`;
/** How long the keys of a dead run stay. */
export const EXPIRY_SECONDS = 30;

export interface QueueRequest extends Job {
  run: string;
}

export interface QueueReply {
  id: string;
  worker: string;
  slots: number;
  outcome: JobOutcome;
}
