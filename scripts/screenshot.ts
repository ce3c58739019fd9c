// Retakes the README's picture from the built site.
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
const saved = JSON.stringify({ format: 1, data: { record, choices: [], computers: [null, "classic"] } });

const server = await startServer({
  host: "127.0.0.1",
  port: 0,
  basePath: "",
  data: ".cache/screenshot",
  siteFolder: "dist/site",
});
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1200, height: 680 }, reducedMotion: "reduce" });
await page.addInitScript(`localStorage.setItem("one-more-roll/game/skunk", ${JSON.stringify(saved)})`);
await page.goto(`${server.url}skunk`);
await page.getByRole("button", { name: "Sit 9", disabled: false }).waitFor();
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
await server.close();
