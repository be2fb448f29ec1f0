import { existsSync } from "node:fs";
import { copyFile, link, mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { writeAtomically } from "../../disk/atomic.js";
import { cachePath, packagePath } from "../../disk/folders.js";
import { bindingTools, otherTensorFlow } from "../../disk/native-parts.js";
import { hasNvidiaDriver } from "../../disk/platform.js";
import { NATIVE_TENSORFLOW } from "../../model/backends/tfjs/load.js";
import { installPackage, ProgramFailed, runInstaller, runProgram } from "./programs.js";

const VERSION = "4.22.0";
const BINDING = "lib/napi-v8/tfjs_binding.node";
/** TensorFlow's wheel for Linux keeps these beside its `include`. Unlike libtensorflow 2.9, it has kernels for recent GPUs. */
const IN_WHEEL = ["libtensorflow_cc.so.2", "libtensorflow_framework.so.2"];
const DLL = "tensorflow.dll";
/** The installer prints this once it has the library, and turns to the binding. */
const BUILDING = "* Building";

/** Installs TensorFlow.js's native backend, bound to the given libtensorflow. With none given, one that works stays. */
export async function installTensorFlow(libtensorflow: string | undefined, reporter: Reporter): Promise<void> {
  // The binding is compiled with the flags of GCC and Clang, and linked as Linux and macOS do it.
  if (libtensorflow && process.platform === "win32") throw new UsageError(otherTensorFlow());
  if (libtensorflow && !existsSync(join(libtensorflow, "include/tensorflow/c/c_api.h")))
    throw new UsageError(
      `${libtensorflow} has no include/tensorflow/c/c_api.h. Name the folder that holds libtensorflow's include and lib.`,
    );
  const { signal } = reporter;
  const folder = cachePath("tensorflow");
  const root = join(folder, "node_modules", NATIVE_TENSORFLOW);
  await placeLibrary(root);
  if (!libtensorflow && (await tensorFlowStarts(signal))) return;
  reporter.info(`Installing ${NATIVE_TENSORFLOW} ${VERSION} in ${folder}`);
  await installPackage(NATIVE_TENSORFLOW, VERSION, folder, signal);
  if (libtensorflow) {
    reporter.info(`Compiling its binding against ${libtensorflow}`);
    return compileBinding(root, resolve(libtensorflow), signal);
  }
  await download(folder, root, reporter).catch((error) => {
    signal?.throwIfAborted();
    const tools = error instanceof ProgramFailed && error.output.includes(BUILDING) && bindingTools();
    const remedy = tools ? `Its binding is compiled on this machine, which needs ${tools}.` : otherTensorFlow();
    throw new UdcorefError(`${error.message}\n${remedy}`);
  });
}

export function tensorFlowStarts(signal?: AbortSignal): Promise<boolean> {
  return probeTensorFlow(signal).then(
    () => true,
    () => false,
  );
}

/** Runs the package's installer, which deletes its libtensorflow and fetches it anew if it is told "download". */
async function download(folder: string, root: string, reporter: Reporter): Promise<void> {
  // The installer would take a half-unpacked library for whole, so we note when it has got past that.
  const note = join(root, "deps", "complete");
  const isThere = existsSync(note);
  if (!isThere) reporter.info("Its installer downloads libtensorflow, about 400 MB");
  await rm(join(root, BINDING), { force: true }); // or it keeps one that does not work
  const command = `node scripts/install.js gpu${isThere ? "" : " download"}`;
  try {
    await runInstaller(NATIVE_TENSORFLOW, command, { cwd: folder, signal: reporter.signal });
  } catch (error) {
    if (error instanceof ProgramFailed && error.output.includes(BUILDING)) await writeFile(note, "");
    throw error;
  }
  await writeFile(note, "");
  await placeLibrary(root);
}

/** Windows looks for the DLL beside the binding. The installer puts it in a folder named after Node's newest N-API. */
async function placeLibrary(root: string): Promise<void> {
  const [source, target] = [join(root, "deps/lib", DLL), join(root, dirname(BINDING), DLL)];
  if (existsSync(source) && existsSync(join(root, BINDING)) && !existsSync(target))
    await writeAtomically(target, (file) => link(source, file).catch(() => copyFile(source, file)));
}

/** Starts the native backend in another process, which alone can read its log, and try again after a failure. */
async function probeTensorFlow(signal?: AbortSignal): Promise<{ gpu: boolean; log: string }> {
  const loader = JSON.stringify(pathToFileURL(packagePath("dist/src/model/backends/tfjs/load.js")));
  const program = `console.log("gpu:", (await import(${loader})).loadNativeTensorFlow().gpu ? "yes" : "no")`;
  const env = { TF_CPP_MIN_LOG_LEVEL: "1" };
  const log = await runProgram(process.execPath, ["--input-type=module", "--eval", program], { env, signal }).catch(
    (error) => {
      throw error instanceof ProgramFailed ? new Error(error.message.replace(/^.*? failed: \s*/, "")) : error;
    },
  );
  return { gpu: log.includes("gpu: yes"), log };
}

async function compileBinding(root: string, libtensorflow: string, signal?: AbortSignal): Promise<void> {
  const nodeHeaders = resolve(process.execPath, "../../include/node");
  if (!existsSync(join(nodeHeaders, "node_api.h")))
    throw new UdcorefError(`Node's headers are not in ${nodeHeaders}. Install them, or use a Node.js from nodejs.org.`);
  const binding = join(root, BINDING);
  const isWheel = existsSync(join(libtensorflow, IN_WHEEL[0]));
  const lib = isWheel ? libtensorflow : join(libtensorflow, "lib");
  await mkdir(dirname(binding), { recursive: true });
  const args = [
    ["binding/tfjs_backend.cc", "binding/tfjs_binding.cc", "-o", `${binding}.new`],
    ["-std=c++17", "-O2", "-shared", "-fPIC", "-DNAPI_VERSION=8", "-DNODE_GYP_MODULE_NAME=tfjs_binding"],
    ["-I", nodeHeaders, "-I", join(libtensorflow, "include"), "-L", lib, "-Xlinker", "-rpath", "-Xlinker", lib],
    isWheel ? IN_WHEEL.map((name) => `-l:${name}`) : ["-ltensorflow", "-ltensorflow_framework"],
    process.platform === "darwin" ? ["-undefined", "dynamic_lookup"] : [],
  ];
  await runProgram(process.env.CXX || "c++", args.flat(), { cwd: root, signal });
  await rename(`${binding}.new`, binding);
}

/** Says where training will run, and what the GPU lacks. */
export async function probeTraining({ signal }: Reporter): Promise<string> {
  const { gpu, log } = await probeTensorFlow(signal);
  const remedy =
    process.platform === "win32"
      ? "train under WSL"
      : "name a libtensorflow for your GPU and CUDA with --libtensorflow";
  const [, capability] = /not built with CUDA kernel binaries .* capability (\d+\.\d+)/.exec(log) ?? [];
  if (gpu && capability) {
    const cause = `This libtensorflow has no kernels for compute capability ${capability}`;
    return `native TensorFlow, on the GPU. ${cause}, and compiling them may take half an hour. To avoid that, ${remedy}`;
  }
  if (gpu || !(hasNvidiaDriver() || /Cannot dlopen some GPU/.test(log)))
    return `native TensorFlow, on the ${gpu ? "GPU" : "CPU"}`;
  const absent = new Set(log.match(/(?<=Could not load dynamic library ')[^']+/g));
  return `native TensorFlow, on the CPU. For the GPU, ${absent.size ? `install ${[...absent].join(", ")}, or ` : ""}${remedy}`;
}
