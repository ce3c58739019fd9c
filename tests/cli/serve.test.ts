import { expect, test } from "vitest";
import { refusal, run, serve } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

test("it listens on loopback, with a strict policy on every response, and stops cleanly", async () => {
  const { url, child, finished } = await serve();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const [path, status] of [
    ["", 200],
    ["skunk", 200],
    ["learn/", 200],
    ["healthz", 200],
    ["nowhere", 404],
    ["..%2f..%2fpackage.json", 404],
    ["%E0%A4%A", 404],
  ]) {
    const { headers, ...response } = await fetch(url + path).then((answer) => ({
      headers: answer.headers,
      status: answer.status,
    }));
    expect([path, response.status]).toEqual([path, status]);
    expect(headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; script-src 'self';(?!.*(unsafe|\*|http))/,
    );
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  }
  child.kill("SIGTERM");
  expect((await finished).status).toBe(0);
});

test("assets are compressed and cached for good, and pages are not cached", async () => {
  const { url } = await serve();
  const page = await fetch(url);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(await page.text())[1], url));
  expect(script.headers.get("cache-control")).toContain("immutable");
  expect(script.headers.get("content-encoding")).toBe("gzip");
});

test("a port that is taken gets a clear message", async () => {
  const { port } = new URL((await serve()).url);
  expect(await run(["serve", "--port", port, "--data", scratchFolder()])).toEqual(
    refusal(`Port ${port} is already in use.*--port`),
  );
});

test("--base-path moves the whole site", async () => {
  const { url } = await serve(["--base-path", "games/dice/"]);
  expect(new URL(url).pathname).toBe("/games/dice/");
  expect((await fetch(url.slice(0, -1))).url).toBe(url);
  expect((await fetch(`${url}skunk`)).status).toBe(200);
  expect((await fetch(new URL("/skunk", url))).status).toBe(404);
});

test.each([
  ["--port", "eighty", "whole number from 0 to 65,535"],
  ["--host", "", "must be an address"],
  ["--base-path", '/"><script>', "letters, digits and hyphens"],
])("%s %j is refused", async (flag, value, words) => {
  expect(await run(["serve", flag, value])).toEqual(refusal(words));
});
