/** What `udcoref setup` can install, and where. */
import { platformName } from "./platform.js";

export const PARTS = ["training", "cuda", "webgpu"] as const;
export type NativePart = (typeof PARTS)[number];

export const NEEDS: Record<NativePart, string> = {
  training: "Until then, training runs in plain JavaScript, which serves only tiny networks.",
  cuda: "It needs Linux on x64, an NVIDIA driver, CUDA 13 and cuDNN 9.",
  webgpu: "It needs a GPU with Direct3D 12, Metal, or Vulkan and its loader, libvulkan.so.1.",
};

/**
 * The platforms for which each part's makers publish it. ONNX Runtime's README also lists Intel Macs, but its package
 * holds no file for them. On arm64, TensorFlow.js's installer fetches libtensorflow 2.7, and expects 2.9 on Linux.
 */
const BUILDS: Record<NativePart, string[]> = {
  training: ["linux x64", "win32 x64", "darwin x64", "darwin arm64"],
  cuda: ["linux x64"],
  webgpu: ["linux x64", "win32 x64", "win32 arm64", "darwin arm64"],
};

/** Why a part cannot be downloaded for this machine, if so. */
export function lackOf(part: NativePart): string | undefined {
  const platform = platformName();
  if (BUILDS[part].includes(platform)) return undefined;
  const remedy = platform.startsWith("linux-musl")
    ? " Use a Linux with glibc, such as Debian."
    : part === "training" && platform.startsWith("linux")
      ? ' Get libtensorflow, as from conda-forge, and run "udcoref setup training --libtensorflow DIR".'
      : "";
  return `there is no build for ${platform}, only for ${BUILDS[part].join(", ")}.${remedy}`;
}
