import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { getSystemErrorMap } from "node:util";
import { checkRecordSize, type GameRecord, makeRecord, parseRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";

/** Turns a file system error into a refusal, and passes anything else on. */
function fileRefusal(doing: string, error: unknown): unknown {
  const { errno, code } = error as NodeJS.ErrnoException;
  const reason = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno ?? 0)?.[1];
  return reason ? new Refusal<"bad-file">("bad-file", `Cannot ${doing}: ${reason}.`) : error;
}

/** Reads a record from a file, or from standard input for "-". Reading stops at the size limit. */
export async function readRecordFile(path: string): Promise<GameRecord> {
  const chunks: Buffer[] = [];
  let size = 0;
  const input: AsyncIterable<Buffer> = path === "-" ? process.stdin : fs.createReadStream(path);
  try {
    for await (const chunk of input) {
      size += chunk.length;
      checkRecordSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileRefusal(`read "${path}"`, error);
  }
  return parseRecord(Buffer.concat(chunks));
}

export function checkNothingAt(path: string): void {
  const found = fs.existsSync(path) ? fs.statSync(path) : undefined;
  if (found?.isFile() && found.size > 0)
    throw new Refusal<"bad-file">(
      "bad-file",
      `"${path}" already exists. Choose another name, or add --force to replace it.`,
    );
}

/**
 * Replaces a file whole or not at all. This is not left to write-file-atomic or atomically, which take a short
 * write on a full disk for success.
 */
function replaceFile(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A pipe or a device, such as /dev/stdout, must be written to and never replaced.
  if (old && !old.isFile()) {
    fs.writeFileSync(path, text);
    return;
  }
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const target = old ? fs.realpathSync(path) : path;
  const partial = `${target}.${randomUUID()}.partial`;
  try {
    fs.writeFileSync(partial, text, { mode: old?.mode, flush: true });
    fs.renameSync(partial, target);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

export function writeRecordFile(path: string, record: GameRecord): void {
  try {
    replaceFile(path, makeRecord(record));
  } catch (error) {
    throw fileRefusal(`write "${path}"`, error);
  }
}
