// The manual's examples, run as they are written.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { run, runJson, serve } from "../support/command.ts";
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

test.each(examplesIn("docs/library.md", "js"))(
  "library example %# prints what its comments say",
  async (code) => {
    const promised = [...code.matchAll(/; \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`);
    expect((await runScript(code)).stdout).toBe(promised.join(""));
  },
);

test.each(examplesIn("docs/command.md", "sh").flatMap((lines) => lines.trim().split("\n")))(
  "%s",
  async (line) => {
    expect(await run(line.split(" ").slice(2))).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(/\d\.\d/),
    });
  },
);

test("every link between pages leads to a file, and to a heading in it", () => {
  const anchorsIn = (page) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, text]) =>
      text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(page, "utf8").matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)]
        .map(([, file, anchor]) => ({ target: file ? join(dirname(page), file) : page, anchor }))
        .filter(
          ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor)),
        ),
    );
  expect(broken).toEqual([]);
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
