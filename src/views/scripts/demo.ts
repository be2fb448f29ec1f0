import { connect } from "../../library/web/client.js";
import type { View } from "../html/view.js";
import { startHome } from "./home.js";

let connection: Awaited<ReturnType<typeof connect>> | undefined;

// The model is fetched only once there is a text, since a visitor may pay for each megabyte.
startHome(async (pasted, signal, onProgress) => {
  if (location.protocol === "file:") {
    throw new Error("A browser runs no worker from a file. Serve this folder over HTTP, with any file server.");
  }
  if (!connection || connection.remote.isClosed) {
    onProgress("Loading the model");
    connection = await connect(() => new Worker("worker.js", { type: "module" }), {
      model: "model",
      signal,
      onProgress: ({ loaded, total }) =>
        loaded === total
          ? onProgress("Preparing the model")
          : onProgress("Downloading the model", total && loaded / total),
    });
    onProgress("Resolving");
  }
  const call = { signal, onProgress: (share: number) => onProgress("Resolving", share) };
  return connection.remote.call<View, number>("view", pasted, call);
});
