import type { News } from "../html/view.js";
import { startHome } from "./home.js";

const SILENT = "The server does not answer. See if it is still running.";

async function* linesOf(response: Response): AsyncIterable<string> {
  const reader = (response.body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield* lines;
  }
}

startHome(async ({ content, cast = [], ...choices }, signal, onProgress) => {
  let failure = SILENT;
  try {
    const query = new URLSearchParams(
      Object.entries(choices).filter((entry): entry is [string, string] => Boolean(entry[1])),
    );
    // The cast may be too long for an address, and a form would change the line ends of a field that is no file.
    const body = new FormData();
    body.set(typeof content === "string" ? "text" : "bytes", new Blob([content as BlobPart]));
    body.set("cast", JSON.stringify(cast));
    // A refusal, too, is one line of JSON with an error.
    for await (const line of linesOf(await fetch(`view?${query}`, { method: "POST", body, signal }))) {
      const news: News = JSON.parse(line);
      if ("view" in news) return news.view;
      if ("error" in news) failure = news.error;
      else onProgress("Resolving", news.progress);
    }
  } catch {}
  throw new Error(failure);
});
