// Preloaded with --import, this gives a process on Linux the rules for files and signals that libuv has on Windows.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";

const refusal = (code, syscall) => Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });
const { open, rename } = fs.promises;

function isOpen(path) {
  return fs.readdirSync("/proc/self/fd").some((descriptor) => {
    try {
      return fs.readlinkSync(`/proc/self/fd/${descriptor}`) === resolve(path);
    } catch {
      return false;
    }
  });
}

fs.promises.rename = async (from, to) => {
  if (isOpen(to) || fs.statSync(to, { throwIfNoEntry: false })?.isDirectory()) throw refusal("EPERM", "rename");
  return rename(from, to);
};

fs.promises.open = async (path, flags, mode) => {
  const handle = await open(path, flags, mode);
  if (`${flags}`.startsWith("a")) handle.truncate = () => Promise.reject(refusal("EPERM", "ftruncate"));
  return handle;
};
syncBuiltinESMExports();

if (process.env.PRETENDS_WINDOWS) {
  // Only once a signal has come, so that modules still load Linux's binaries.
  process.once("SIGHUP", () => {
    Object.defineProperty(process, "platform", { value: "win32" });
    process.kill = () => {
      throw refusal("ENOSYS", "kill");
    };
  });
}
