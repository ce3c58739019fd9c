// The manual's examples, run as they are written.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runJson, serve } from "../support/command.ts";
import { scriptedHost } from "../support/room-pages.ts";

function examplesIn(page, language) {
  return [...readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code,
  );
}

// From the project's root, "one-more-roll" is the built package itself.
const runScript = (code, ...args) =>
  promisify(execFile)(process.execPath, ["--input-type=module", "-e", code, "example.js", ...args], {
    timeout: 80_000,
  });

test("the example record replays", async () => {
  expect(await runJson(["replay", "-"], { input: examplesIn("docs/records.md", "json")[0] })).toMatchObject({
    over: true,
    totals: [8, 17],
  });
});

test("the example bot plays a room to its end", async () => {
  const { url } = await serve();
  const host = await scriptedHost(url);
  const bot = runScript(examplesIn("docs/client.md", "js")[0], url, host.code);
  await expect.poll(() => host.view.players.length).toBe(1);
  await host.start();
  while (!host.view.over) {
    await host.roll();
    await expect.poll(() => host.view.next.kind !== "decision" || host.view.decided.length === 1).toBe(true);
  }
  expect((await bot).stderr).toBe("");
  expect((await host.record()).moves.filter((move) => move.byDefault)).toEqual([]);
});
