import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const isOn = (value = "") => /^(1|on|yes|true)$/i.test(value);
const expand = (path: string) => path.replace(/^~(?=$|[\\/])/, homedir());
/** A timer holds at most 2^31 - 1 milliseconds. */
const milliseconds = (seconds = "") => Math.min((Number(seconds) || 10) * 1000, 2 ** 31 - 1);

/** What the environment says, read as Hugging Face's Python client reads it, so that both share one cache. */
export function hubSettings() {
  const { env } = process;
  const home = expand(env.HF_HOME || join(env.XDG_CACHE_HOME || "~/.cache", "huggingface"));
  const tokenFile = expand(env.HF_TOKEN_PATH || join(home, "token"));
  const offlineBy = env.HF_HUB_OFFLINE ? "HF_HUB_OFFLINE" : "TRANSFORMERS_OFFLINE";
  return {
    endpoint: (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, ""),
    cache: expand(env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || join(home, "hub")),
    /** The variable that forbids requests, if one does. */
    offline: isOn(env[offlineBy]) && offlineBy,
    lookupTimeout: milliseconds(env.HF_HUB_ETAG_TIMEOUT),
    downloadTimeout: milliseconds(env.HF_HUB_DOWNLOAD_TIMEOUT),
    token(): string {
      if (isOn(env.HF_HUB_DISABLE_IMPLICIT_TOKEN)) return "";
      const given = env.HF_TOKEN || env.HUGGING_FACE_HUB_TOKEN;
      return (given || (existsSync(tokenFile) ? readFileSync(tokenFile, "utf8") : "")).trim();
    },
  };
}
