/** What `udcoref setup` can install, and where. */
import { platformName } from "./platform.js";

export const PARTS = ["training", "cuda", "webgpu"] as const;
export type NativePart = (typeof PARTS)[number];

export const NEEDS: Record<NativePart, string> = {
  training: "Until then, training runs in plain JavaScript, which is fast enough only for tiny networks.",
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
      ? ` ${otherTensorFlow()}`
      : "";
  return `there is no build for ${platform}, only for ${BUILDS[part].join(", ")}.${remedy}`;
}

/** The platforms for which conda-forge has libtensorflow 2.15. */
const ON_CONDA_FORGE = ["linux x64", "darwin x64", "darwin arm64"];

/** How to train on this machine without the libtensorflow that TensorFlow.js downloads. */
export function otherTensorFlow(): string {
  if (process.platform === "win32")
    return "On Windows, udcoref can use no other libtensorflow. Train under WSL instead.";
  const way = ON_CONDA_FORGE.includes(platformName())
    ? 'such as "conda create -p DIR -c conda-forge libtensorflow=2.15"'
    : "such as by building it from source";
  return `Get libtensorflow another way, ${way}, and run "udcoref setup training --libtensorflow DIR".`;
}

/** What this machine needs to compile TensorFlow.js's binding, which is published ready-made for Linux alone. */
export function bindingTools(): string | undefined {
  if (process.platform === "win32") return "Python, and Visual Studio's build tools for C++";
  return process.platform === "darwin" ? "Python, and Xcode's command line tools" : undefined;
}
