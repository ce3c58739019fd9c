import { execSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";

// Reports go to standard error, so that `npm pack --json` and `npm start` keep their own output clean.
rmSync("dist", { recursive: true, force: true });
execSync("tsc -p tsconfig/node.json", { stdio: ["ignore", process.stderr, process.stderr] });
chmodSync("dist/cli/main.js", 0o755);
await build({ logLevel: "warn" });
