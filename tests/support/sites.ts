import { resolve } from "node:path";

export const SCRIPTED_SITE = resolve(".cache/scripted-site");
export const PRODUCTION_SITE = resolve("dist/site");
