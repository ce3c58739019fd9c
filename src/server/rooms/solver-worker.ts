// Solves one game on a thread of its own, and hands the tables over.
import { parentPort, workerData } from "node:worker_threads";
import type { RuleValues } from "../../engine/rules.ts";
import { findGame } from "../../games/catalogue.ts";
import { tabulate } from "../../solver/solutions.ts";

const { game, rules }: { game: string; rules: RuleValues } = workerData;
const tables = tabulate({ game: findGame(game), rules });
parentPort?.postMessage(tables, [...new Set(tables.map(({ buffer }) => buffer as ArrayBuffer))]);
