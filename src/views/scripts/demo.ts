import { UdcorefError } from "../../core/errors.js";
import { connect } from "../../library/web/client.js";
import type { View } from "../html/view.js";
import { startHome } from "./home.js";

/** The worker's own words name files, headers and flags of the runtime, and go to the console. The first that fits counts. */
const CAUSES: [RegExp, string][] = [
  [/memory|allocat/i, "The browser ran out of memory. Close other tabs, or resolve the text in parts."],
  [/cut short or altered/, "The model’s download is damaged. Try again, and if it fails again, tell the site’s owner."],
  [/the server answers/, "This site does not deliver the model. Try again later, or tell the site’s owner."],
  [
    /fetch|script is missing|network|load failed|importing a module/i,
    "A part of this page could not be downloaded. Check the connection, and try again.",
  ],
  [/SIMD|WebAssembly|wasm/, "The model could not start. Check the connection, and try again in an up-to-date browser."],
];
const UNKNOWN = "The model failed on this text. Reload the page, and try again.";
/** In milliseconds, for the service worker to take over. Without it, the runtime is downloaded once more to be kept. */
const PATIENCE = 3000;

let connection: Awaited<ReturnType<typeof connect>> | undefined;

/** There is none without https, or in some private windows. Then the page works while it is open. */
const keeper = navigator.serviceWorker?.register("offline.js").then(
  () => navigator.serviceWorker.ready,
  () => undefined,
);

// The model is fetched only once there is a text, since a visitor may pay for each megabyte.
startHome(async (source, signal, onProgress) => {
  if (location.protocol === "file:") {
    throw new Error("This page cannot run from a file on the disk. Serve this folder with any web server.");
  }
  let isLoaded = false;
  try {
    if (!connection || connection.remote.isClosed) {
      onProgress("Loading the model");
      await Promise.race([keeper, new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
      connection = await connect(() => new Worker("worker.js", { type: "module" }), {
        model: "model",
        signal,
        onProgress: ({ loaded, total }) =>
          loaded === total
            ? onProgress("Preparing the model")
            : onProgress("Downloading the model", total && loaded / total),
      });
      void keeper?.then((registration) => registration?.active?.postMessage("keep"));
      onProgress("Resolving");
    }
    isLoaded = true;
    const call = { signal, onProgress: (share: number) => onProgress("Resolving", share) };
    return await connection.remote.call<View, number>("view", source, call);
  } catch (error) {
    const { message } = error as Error;
    const isAboutText = isLoaded && error instanceof UdcorefError && !/worker failed|onnxruntime/.test(message);
    if (signal.aborted || isAboutText) throw error;
    console.error(error);
    // A worker remembers that a script could not be fetched, so the next try takes a new one.
    connection?.close();
    throw new Error(CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? UNKNOWN);
  }
});
