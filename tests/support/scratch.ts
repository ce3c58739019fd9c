import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "one-more-roll-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
