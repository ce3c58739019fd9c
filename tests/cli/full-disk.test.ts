import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withoutSettings } from "../../scripts/programs.ts";
import { openStore } from "../../src/server/store/store.ts";
import { COMMAND, refusal, run, runJson } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Runs a line of bash, in which `omr` is the command. */
function inBash(line, options) {
  const script = `omr() { "${process.execPath}" "${COMMAND}" "$@"; }; ${line}`;
  return spawnSync("bash", ["-c", script], {
    encoding: "utf8",
    env: withoutSettings(process.env),
    ...options,
  });
}

test("when the disk fills during a game, the last good save survives", async () => {
  const cwd = scratchFolder();
  const played = inBash("ulimit -f 1; omr play skunk-1953 --seed 2 --rule goal=200 --save m.json", {
    cwd,
    input: "r s ".repeat(300),
  });
  expect(played).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot write "m.json"') });
  expect(readdirSync(cwd)).toEqual(["m.json"]);
  expect(statSync(join(cwd, "m.json")).size).toBeGreaterThan(900);
  expect(await runJson(["replay", "m.json"], { cwd })).toMatchObject({ over: false });
});

test("a save keeps a file's link and permissions, and goes into a pipe without replacing it", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "real.json"), "", { mode: 0o600 });
  symlinkSync("real.json", join(cwd, "link.json"));
  await run(["play", "skunk", "--save", "link.json"], { cwd });
  expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, "real.json")).mode & 0o777).toBe(0o600);
  expect(await runJson(["replay", "real.json"], { cwd })).toMatchObject({ game: "skunk" });

  const piped = inBash("omr play skunk --save >(cat >&2)", { cwd, input: "" });
  expect(piped).toMatchObject({ status: 0, stderr: expect.stringContaining('"moves"') });
});

test("a backup that does not fit leaves no file behind", async () => {
  const [cwd, data] = [scratchFolder(), scratchFolder()];
  await (await openStore({ data })).close();
  expect(inBash(`ulimit -f 40; omr backup bk --data "${data}"`, { cwd })).toMatchObject(
    refusal("Cannot back up"),
  );
  expect(readdirSync(join(cwd, "bk"))).toEqual([]);
});

test("output that cannot be written is reported in one line", () => {
  expect(inBash("ulimit -f 0; omr solve skunk --json > out.json", { cwd: scratchFolder() })).toMatchObject(
    refusal("Cannot write the output"),
  );
});
