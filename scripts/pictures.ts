// Retakes the README's picture from the built site, and redraws the app's icons.
import { readFileSync } from "node:fs";
import type { Move } from "../src/engine/move.ts";
import { startServer } from "../src/server/server.ts";
import { launchChromium } from "./chromium.ts";

const roll = (...dice: number[]): Move => ({ roll: dice });
const sit = (seat: number): Move => ({ sit: [seat] });
const moves = [
  roll(4, 6),
  roll(3, 5),
  sit(1),
  roll(2, 6),
  sit(0),
  roll(1, 3),
  roll(6, 6),
  roll(3, 4),
  sit(0),
  roll(1, 1),
  roll(5, 4),
];
const record = { format: 1, game: "skunk", players: ["You", "Computer"], moves };
const stored = {
  "game/skunk": { record, choices: [], computers: [null, "classic"] },
  leaderboard: { token: "0".repeat(32), nickname: "Calm Owl", listed: false },
};

const server = await startServer({
  host: "127.0.0.1",
  port: 0,
  basePath: "",
  data: ".cache/screenshot",
  siteFolder: "dist/site",
});
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 680 }, reducedMotion: "reduce" });
await page.addInitScript((values) => {
  for (const [name, data] of Object.entries(values))
    localStorage.setItem(`one-more-roll/${name}`, JSON.stringify({ format: 1, data }));
}, stored);
await page.goto(`${server.url}skunk`);
await page.getByRole("button", { name: "Sit 9", disabled: false }).waitFor();
await page.screenshot({ path: "docs/screenshot.png" });

// The margin leaves room for whatever shape a phone cuts the icon to.
const icon = await browser.newPage();
await icon.setContent(
  `<body style="margin:8vw;background:#ffc23d;line-height:0">${readFileSync("src/ui/art/skunk-head.svg")}`,
);
for (const size of [192, 512]) {
  await icon.setViewportSize({ width: size, height: size });
  await icon.screenshot({ path: `src/site/public/icon-${size}.png` });
}
await browser.close();
await server.close();
