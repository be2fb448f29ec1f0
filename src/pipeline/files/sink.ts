import { fileError } from "./failures.js";

/** Where a writer's text goes. Each write is awaited, which holds the pipeline back for a slow receiver. */
export interface Sink {
  write(text: string): Promise<void>;
  /** Ends the writing. */
  close(): Promise<void>;
}

export function streamSink(stream: NodeJS.WritableStream): Sink {
  // A failure comes to the callback of its write, and would end the process if it also went unheard as an event.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return {
    write: (text) =>
      new Promise((resolve, reject) => {
        stream.write(text, (error) => (error ? reject(fileError(error, "write", "<stdout>")) : resolve()));
      }),
    close: ignore,
  };
}

async function ignore(): Promise<void> {}

/** A text, or its pieces if it may be long. */
export type OutputText = string | Iterable<string>;
