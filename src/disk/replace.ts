import { rename, rm, stat } from "node:fs/promises";

/** What Windows answers where other systems replace a file that is open, or refuse a folder that is not empty. */
const REFUSALS = ["EPERM", "EACCES", "EBUSY"];

/** Moves a file or a folder into its place. If another process has made that folder meanwhile, its work stays. */
export async function moveIntoPlace(from: string, to: string): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "ENOTEMPTY" || code === "EEXIST") return;
    if (!REFUSALS.includes(code)) throw error;
    const [source, target] = await Promise.all([from, to].map((path) => stat(path).catch(() => undefined)));
    if (source?.isDirectory() && target?.isDirectory()) return;
    if (!source?.isFile() || !target?.isFile()) throw error;
    await replaceOpenFile(from, to);
  }
}

/** Windows lets a file that Node holds open be renamed and deleted, though not replaced. Its readers keep the old content. */
async function replaceOpenFile(from: string, to: string): Promise<void> {
  const aside = `${from}.replaced`;
  await rename(to, aside);
  try {
    await rename(from, to);
  } catch (error) {
    await rename(aside, to);
    throw error;
  }
  await rm(aside, { force: true }).catch(() => {});
}
