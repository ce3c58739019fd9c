import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GAME_IDS } from "../../src/games/catalogue.ts";
import { COMMAND, fileHolding, refusal, run, runJson } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each(GAME_IDS)("piped input plays %s to the end, and the saved record replays", async (game) => {
  const file = join(scratchFolder(), "game.json");
  const played = await runJson(["play", game, "--seed", "5", "--save", file], {
    input: "roll\r\nrs\n".repeat(300),
  });
  expect(played.over).toBe(true);
  expect(await runJson(["replay", file])).toMatchObject({ totals: played.totals, winners: played.winners });
});

test("it draws the dice and the sheet, and input that ends early leaves the game unfinished", async () => {
  const { stdout, status } = await run(["play", "skunk", "--seed", "4", "--rule", "word=GO"], {
    input: "s r",
  });
  expect(stdout).toMatch(/You have to take this roll.*│ {3}✗ {3}│.*G {2}O {2}Total.*unfinished/s);
  expect([status, stdout.includes("\u001b")]).toEqual([0, false]);
});

test("people who share a keyboard see nothing of a sealed choice", async () => {
  const flags = [
    "play",
    "skunk",
    "--seed",
    "5",
    "--rule",
    "decisions=sealed",
    "--name",
    "Ana",
    "--name",
    "Ben",
  ];
  const [sat, stood] = await Promise.all([run(flags, { input: "rs" }), run(flags, { input: "rr" })]);
  expect(sat.stdout).toContain("Ben, in secret");
  expect(sat.stdout).toBe(stood.stdout);
});

test.each([
  [["chess"], 'no game "chess"'],
  [["skunk", "--rule", "word"], "NAME=VALUE"],
  [["skunk", "--rule", "goal=50"], 'no rule "goal"'],
  [["skip-bo", "--rule", "numberFaces=6"], "from 2 to 5"],
  [["skip-bo", "--against", "none"], "2 to 8 players"],
  [["skunk", "--against", "genius"], 'no strategy "genius"'],

  [["skunk", "--save", "no/such/folder.json"], "Cannot write"],
])("play %j is refused", async (args, words) => {
  expect(await run(["play", ...args])).toEqual(refusal(words));
});

test("--save replaces a file only with --force", async () => {
  const file = fileHolding("precious");
  expect(await run(["play", "skunk", "--save", file])).toEqual(refusal("already exists"));
  expect(readFileSync(file, "utf8")).toBe("precious");
  expect((await run(["play", "skunk", "--save", file, "--force"])).status).toBe(0);
});

test("input that only ever sits is refused, rather than asked for ever", async () => {
  expect(await run(["play", "skunk"], { input: "s\n".repeat(5000) })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("keeps sitting"),
  });
});

test("a word that is no move is refused", async () => {
  expect(await run(["play", "skunk"], { input: "r jump" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"jump" is not a move'),
  });
});

/** Runs a shell line on a real pseudo-terminal. */
function onTerminal(line, env) {
  const args =
    process.platform === "darwin" ? ["-q", "/dev/null", "sh", "-c", line] : ["-qec", line, "/dev/null"];
  const child = spawn("script", args, {
    env: { ...process.env, TERM: "xterm", NO_COLOR: "", FORCE_COLOR: "", ...env },
  });
  const terminal = { screen: "", type: (keys) => child.stdin.write(keys), closed: once(child, "close") };
  child.stdout.setEncoding("utf8").on("data", (text) => {
    terminal.screen += text;
  });
  onTestFinished(() => void child.kill());
  return terminal;
}

test.each([
  ["in colour", {}, true],
  ["plain under NO_COLOR", { NO_COLOR: "1" }, false],
])("on a terminal one key moves, it is %s, and Ctrl-C leaves it as it was", async (_look, env, coloured) => {
  const file = join(scratchFolder(), "game.json");
  const terminal = onTerminal(
    `stty -g; "${process.execPath}" "${COMMAND}" play skunk --seed 4 --save "${file}"; echo "exit $?"; stty -g`,
    env,
  );
  await expect.poll(() => terminal.screen).toContain("Quit");
  terminal.type("r");
  await expect.poll(() => terminal.screen).toMatch(/Round 2.*Quit/s);
  terminal.type("\u0003");
  await terminal.closed;
  const lines = terminal.screen.trim().split("\r\n");
  expect(lines.slice(-2)).toEqual(["exit 130", lines[0]]);
  expect(terminal.screen.includes("\u001b[")).toBe(coloured);
  expect(JSON.parse(readFileSync(file, "utf8")).moves).toHaveLength(1);
});
