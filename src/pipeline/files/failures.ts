import { UdcorefError } from "../../core/errors.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path.",
  ENOTDIR: "a part of the path is a file, not a folder. Check the path.",
  EEXIST: "a part of the path is a file, not a folder. Check the path.",
  EISDIR: "it is a folder. Name a file.",
  EACCES: "permission is denied. Check the rights on the file and its folder.",
  EPERM: "that is not permitted. Check the rights on the file, and close any program that has it open.",
  EBUSY: "another program has it open. Close it there.",
  EROFS: "the file system is read-only. Choose another folder.",
  ENOSPC: "the disk is full. Free some space, and run the command again.",
  EDQUOT: "the disk quota is used up. Free some space, and run the command again.",
  EFBIG: "the file has reached the largest size allowed. Raise the limit, or write several files.",
  Z_BUF_ERROR: "the compressed data ends too soon. Copy or download the file again.",
  Z_DATA_ERROR: "it is not in gzip format, or is damaged. Copy it again, or drop .gz from its name.",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Turns a failure of the file system into a message that names the file. A closed pipe and an abort stay as they are. */
export function fileError(error: unknown, action: "read" | "write", file: string): unknown {
  const code = errorCode(error) ?? "";
  if (error instanceof UdcorefError || code === "EPIPE" || code === "ABORT_ERR") return error;
  const cause = CAUSES[code] ?? `${messageOf(error)}.`;
  return new UdcorefError(`cannot ${action} it: ${cause}`, { file }, { cause: error });
}
