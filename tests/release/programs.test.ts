import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as library from "one-more-roll";
import * as client from "one-more-roll/client";
import { expect, test } from "vitest";
import { runJson } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fixture, keeping, RELEASE } from "./fixtures.ts";
import { LIBRARY_CALLS, playOn } from "./library-calls.ts";

const EXPORTS = fixture("exports.json");

test.each([
  ["one-more-roll", library],
  ["one-more-roll/client", client],
])("%s exports every value and member that it did", (name, today) => {
  for (const [exported, { kind, members }] of Object.entries(EXPORTS[name].values)) {
    const value = today[exported];
    expect(typeof value, exported).toBe(kind);
    const lost = members.filter((member) => !(member in (value.prototype ?? value)));
    expect(lost, exported).toEqual([]);
  }
});

test("a program that names every exported type and its keys still compiles", () => {
  const lines = Object.entries(EXPORTS).flatMap(([name, { types }], entry) =>
    Object.entries(types).map(
      ([type, keys]) =>
        `export const ${type}${entry}: (keyof import("${name}").${type})[] = ${JSON.stringify(keys)};`,
    ),
  );
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/one-more-roll"));
  writeFileSync(join(cwd, "program.mts"), lines.join("\n"));
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "program.mts"];
  expect(spawnSync(resolve("node_modules/.bin/tsc"), flags, { cwd, encoding: "utf8" })).toMatchObject({
    stdout: "",
    status: 0,
  });
});

test.each(fixture("library.json"))("the library gives the same result for $call", ({ call, result }) => {
  expect(LIBRARY_CALLS[call](library)).toEqual(keeping(result));
});

test.each(fixture("command.json"))("$command gives the same JSON", async ({ command, input, result }) => {
  expect(await runJson(command.split(" "), { cwd: RELEASE, input })).toEqual(keeping(result));
});

test.each(["skunk", "skip-bo", "skunk-1953", "room"])("the record %s.json opens whole", (name) => {
  const text = readFileSync(join(RELEASE, `records/${name}.json`), "utf8");
  const record = library.parseRecord(text);
  expect(library.replay(record).over).toBe(true);
  expect(JSON.parse(library.makeRecord(record))).toEqual(keeping(JSON.parse(text)));
});

test("a saved match keeps its sealed choice, and plays on to the same end", () => {
  const { saved, finished } = fixture("saved-match.json");
  const match = playOn(library.restore(saved), library.fairDice(library.seededRandom(6)));
  expect(match.record()).toEqual(keeping(finished));
});
