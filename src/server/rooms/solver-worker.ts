// Solves one game on a thread of its own, and hands the tables over.

import { parentPort, workerData } from "node:worker_threads";
import { buffersOf, tabulate } from "../../analysis/solutions.ts";
import { findGame } from "../../games/catalogue.ts";

const tables = tabulate({ game: findGame(workerData.game), rules: workerData.rules });
parentPort?.postMessage(tables, buffersOf(tables));
