import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UdcorefError } from "../../../core/errors.js";
import { cachePath } from "../../../disk/folders.js";
import { findOwnPackage, findPackage, firstLine } from "../../../disk/packages.js";
import type { Runtime } from "../../nn/runtime.js";

export const ONNX_RUNTIME = "onnxruntime-node";
export type Gpu = Exclude<Runtime["device"], "cpu">;

/** Where `udcoref setup` puts a current ONNX Runtime. The one that we depend on knows only the CPU. */
export const gpuFolder = () => cachePath("onnxruntime");

/** The file in which `udcoref setup` notes the GPUs that beat the CPU, best first. */
export const choiceFile = () => join(gpuFolder(), "auto.json");
export const CHOICE_FORMAT = 1;

export function preferredGpus(): Gpu[] {
  try {
    const { format, devices } = JSON.parse(readFileSync(choiceFile(), "utf8"));
    return format === CHOICE_FORMAT ? [...devices] : [];
  } catch {
    return [];
  }
}

/** The file to load for a device. */
export function libraryPath(device: Runtime["device"]): string {
  if (device === "cpu") {
    const entry = findOwnPackage(ONNX_RUNTIME);
    if (entry) return entry;
    throw new UdcorefError(`${ONNX_RUNTIME} is missing. Install udcoref again, or ship that package beside a bundle.`);
  }
  const installed = existsSync(join(gpuFolder(), "node_modules", ONNX_RUNTIME));
  const entry = installed && findPackage(ONNX_RUNTIME, gpuFolder());
  if (!entry) throw new Error("ONNX Runtime for GPUs is not installed");
  return entry;
}

/** Says why ONNX Runtime's native code has not loaded. */
export async function loadFailure(cause: unknown): Promise<UdcorefError> {
  const platform = (await import("../../../disk/platform.js")).platformName();
  let remedy = "Install it again.";
  if (platform.startsWith("linux-musl"))
    remedy = "It needs glibc, which Alpine lacks: use Debian, such as the image node:22-slim.";
  else if (!/^(linux|darwin|win32) (x64|arm64)$/.test(platform))
    remedy = "It is built only for Linux, macOS and Windows, on x64 and arm64.";
  else if (platform.startsWith("win32")) remedy = "It needs Microsoft's Visual C++ Redistributable.";
  return new UdcorefError(`${ONNX_RUNTIME} does not start on ${platform} (${firstLine(cause)}). ${remedy}`);
}
