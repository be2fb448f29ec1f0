import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { localLane, ProcessLane } from "../dist/src/model/backends/onnx-node/lane.js";
import { cli } from "./support/cli.js";
import { setEnvironment } from "./support/environment.js";
import { mockNativePackages } from "./support/native-packages.js";
import { scratchFolder } from "./support/shell.js";

function pretend(t, platform, arch, header = { glibcVersionRuntime: "2.36" }) {
  t.intercept(process, "platform", { value: platform });
  t.intercept(process, "arch", { value: arch });
  t.capture(process.report, "getReport", () => ({ header }));
}

t.test("setup says what is missing, and refuses a wrong call before it installs", async (t) => {
  const home = scratchFolder(t);
  setEnvironment(t, { UDCOREF_HOME: home });
  const stdout = /^training +missing: the native backend is not installed\. .*\ncuda +missing.*\nwebgpu +missing/;
  t.match(await cli("setup --check"), { status: 0, stdout });
  t.match(await cli("setup webgpu --check"), { status: 1, stderr: /Not set up: webgpu/ });
  t.match(await cli("setup tpu"), { status: 2, stderr: /training, cuda, webgpu/ });
  t.match(await cli(["setup", "--libtensorflow", home]), { status: 2, stderr: /has no include/ });
  t.strictSame(readdirSync(home), []);
});

t.test("libtensorflow is downloaded until it is whole, and never again", async (t) => {
  const { tensorflow } = mockNativePackages(t);
  setEnvironment(t, { FAIL: "download" });
  t.match(await cli("setup training"), {
    status: 1,
    stderr: /failed: the connection broke\nGet libtensorflow another/,
  });
  process.env.FAIL = "build";
  t.match(await cli("setup training"), { status: 1, stderr: /failed: no compiler\n/ });
  process.env.FAIL = "";
  t.match(await cli("setup training"), { status: 0, stdout: /ready: native TensorFlow, on the CPU/ });
  t.equal(tensorflow.downloads(), 2);

  // As the setup of an earlier release left it on Windows.
  for (const file of ["deps/complete", "lib/napi-v8/tensorflow.dll"]) rmSync(join(tensorflow.root, file));
  t.match(await cli("setup training"), { status: 0, stdout: /ready/ });
  t.equal(tensorflow.downloads(), 2);

  const log =
    "W gpu_device.cc] TensorFlow was not built with CUDA kernel binaries compatible with compute capability 9.0.";
  setEnvironment(t, { GPU: "1", TENSORFLOW_LOG: log });
  t.match((await cli("setup training --check")).stdout, /on the GPU. This .* no kernels for compute capability 9.0, /);
  process.env.GPU = "";
  process.env.TENSORFLOW_LOG = "W Could not load dynamic library 'libcudnn.so.8'\nW Cannot dlopen some GPU libraries.";
  t.match((await cli("setup training --check")).stdout, /on the CPU. For the GPU, install libcudnn.so.8, or name/);
});

t.test("the binding is linked to a wheel's libraries by their names, and to libtensorflow's in its lib", async (t) => {
  mockNativePackages(t);
  const headers = () => ({ include: { tensorflow: { c: { "c_api.h": "" } } } });
  const folder = t.testdir({ wheel: { ...headers(), "libtensorflow_cc.so.2": "" }, plain: headers() });
  const compiler = join(folder, "c++");
  writeFileSync(compiler, '#!/bin/sh\necho "$@" > "$0.log"; touch "$4"', { mode: 0o755 });
  setEnvironment(t, { CXX: compiler });
  for (const [name, linking] of [
    ["wheel", /wheel -l:libtensorflow_cc.so.2 -l:libtensorflow_framework.so.2\n/],
    ["plain", /plain\/lib -ltensorflow -ltensorflow_framework\n/],
  ]) {
    await cli(["setup", "training", "--libtensorflow", join(folder, name)]);
    t.match(readFileSync(`${compiler}.log`, "utf8"), linking);
  }
});

t.test("a failed setup gives only advice that can be followed on its platform", async (t) => {
  const advice = async (t, platform, arch, FAIL, flags = "") => {
    mockNativePackages(t);
    setEnvironment(t, { FAIL });
    pretend(t, platform, arch);
    const { stdout, stderr } = await cli(`setup training ${flags}`);
    return stdout + stderr;
  };
  await t.test("macOS", async (t) => t.match(await advice(t, "darwin", "arm64", "build"), /needs Python, and Xcode/));
  await t.test("Windows", async (t) => t.match(await advice(t, "win32", "x64", "", "--libtensorflow ."), /under WSL/));
  await t.test("Linux on arm64", async (t) => t.notMatch(await advice(t, "linux", "arm64", ""), /conda/));
});

t.test("the CUDA provider is fetched once, runs in a process of its own, and its failure is explained", async (t) => {
  pretend(t, "linux", "x64");
  const { onnx } = mockNativePackages(t);
  for (const _ of [1, 2])
    t.match(await cli("setup cuda"), { status: 1, stdout: /missing: libcublasLt.so.13: cannot .* CUDA 13/ });
  t.equal(onnx.downloads(), 1);
  // On Windows, a second onnxruntime.dll in one process is taken for the first.
  t.not(Number(readFileSync(join(onnx.root, "process"), "utf8")), process.pid);
});

for (const [platform, arch, header, parts, stdout] of [
  ["darwin", "x64", {}, "webgpu", /no build for darwin x64, only for .*darwin arm64/],
  ["linux", "arm64", undefined, "training cuda webgpu", /arm64.*--libtensorflow DIR.*\ncuda .*arm64.*\nwebgpu .*arm64/],
  ["linux", "x64", {}, "training webgpu", /no build for linux-musl x64.* glibc/],
]) {
  t.test(`setup installs nothing that has no build for ${platform} ${arch}`, async (t) => {
    const home = scratchFolder(t);
    setEnvironment(t, { UDCOREF_HOME: home, npm_config_offline: "true" });
    pretend(t, platform, arch, header);
    t.match(await cli(`setup ${parts}`), { status: 1, stdout });
    t.strictSame(readdirSync(home), []);
  });
}

for (const [platform, arch, header, remedy] of [
  ["linux", "x64", {}, /on linux-musl x64 \(no loader\). It needs glibc/],
  ["linux", "s390x", undefined, /built only for Linux, macOS and Windows, on x64 and arm64/],
  ["win32", "x64", {}, /Visual C\+\+ Redistributable/],
]) {
  t.test(`where ONNX Runtime does not load, on ${platform} ${arch}, both kinds of lane say why`, async (t) => {
    const library = join(scratchFolder(t), "library.cjs");
    writeFileSync(library, 'throw new Error("no loader\\nRequire stack:");');
    const lanes = [localLane(library), new ProcessLane(library)];
    pretend(t, platform, arch, header);
    for (const lane of lanes) {
      await t.rejects(lane.ask({ unload: 0 }), { name: "UdcorefError", message: remedy });
      await lane.close();
    }
  });
}
