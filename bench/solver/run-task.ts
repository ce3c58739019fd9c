import { execFileSync } from "node:child_process";
import { compile } from "../server-process.ts";
import type { Outcome, Tasks } from "./tasks.ts";

const script = await compile("bench/solver/tasks.ts");

export function runTask<Name extends keyof Tasks>(
  name: Name,
  ...parameters: Parameters<Tasks[Name]>
): Outcome {
  return JSON.parse(
    execFileSync(process.execPath, [script, JSON.stringify([name, ...parameters])], { encoding: "utf8" }),
  );
}
