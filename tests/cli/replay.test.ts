import { expect, test } from "vitest";
import { fileHolding, refusal, run, runJson } from "../support/command.ts";
import { first, recordOf, roll, rollsWorth, sit } from "../support/moves.ts";

const moves = [roll(4, 6), sit(0), roll(1, 3), roll(2, 2), sit(0, 1)];
const record = recordOf(moves, { rules: { word: "GO" } });

test("--json gives the totals and winners", async () => {
  expect(await runJson(["replay", fileHolding(record)])).toMatchObject({
    over: true,
    totals: [14, 4],
    winners: [0],
    places: [1, 2],
  });
});

test("an unfinished game on standard input, with a BOM and CRLF, has no winners yet", async () => {
  const input = `\ufeff${JSON.stringify(recordOf(moves), null, 2).replaceAll("\n", "\r\n")}`;
  expect(await runJson(["replay", "-"], { input })).toMatchObject({
    over: false,
    totals: [14, 4],
    winners: [],
  });
});

test("people get a score sheet that lines up in any script", async () => {
  const { stdout } = await run(["replay", fileHolding({ ...record, players: ["김민준", "Ben"] })]);
  expect(stdout).toBe(
    "Skunk · Word: GO\n\n         G  O  Total\n김민준  10  4     14\nBen      ✗  4      4\n\n김민준 wins!\n",
  );
});

test("a terminal escape in a name or a mistake stays text", async () => {
  const players = ["\u001b[2J\u009b31m\u202e", "Ben"];
  const runs = await Promise.all([
    run(["replay", "--log", fileHolding({ ...record, players })]),
    run(["replay", "--json", fileHolding({ ...record, players })]),
    run(["replay", fileHolding(recordOf([roll(2, 2), sit(0), sit(0)], { players }))]),
  ]);
  for (const { stdout, stderr } of runs) expect(stdout + stderr).toContain("\\u001b[2J\\u009b31m\\u202e");
});

test.each([
  [recordOf([roll(2, 2), roll(7, 1)]), "Move 2 .*not 7"],
  [recordOf([sit(0)]), "Move 1 .*before the first roll"],
  [recordOf([], { rules: { wild: 1 } }), 'no rule "wild"'],
  [{ ...record, format: 9 }, "newer"],
  ["[".repeat(99_999), "nested too deeply"],
])("bad record %# is refused in one line", async (content, words) => {
  expect(await run(["replay", fileHolding(content), "--json"])).toEqual(refusal(words));
});

test.each([
  [["replay", "no-such-file.json"], "no such file"],
  [["replay", "."], "it is a folder"],
  [["replay"], "missing required argument"],
  [["replya"], "unknown command"],
])("%j is refused in one line", async (args, words) => {
  expect(await run(args)).toEqual(refusal(words));
});

test("reading stops at the size limit", async () => {
  expect(await run(["replay", "-"], { input: " ".repeat(9_000_000) })).toEqual(refusal("limit is 8 MB"));
});

test("boxed Skunk also gives each seat's chips", async () => {
  const boxed = recordOf([first(1), roll(1, 1), ...rollsWorth(20), sit(0)], {
    game: "skunk-1953",
    rules: { goal: 20 },
    chips: [7, 3],
  });
  expect(await runJson(["replay", fileHolding(boxed)])).toMatchObject({
    over: true,
    winners: [0],
    chips: [10, 0],
  });
});
