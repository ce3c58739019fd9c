import type { Remark } from "../../table/commentary/commentator.ts";
import { colours } from "./colours.ts";

export function drawRemark({ text, tone }: Remark): string {
  if (tone === "heading") return colours.bold(text);
  if (tone === "alert") return colours.bold(colours.yellow(text));
  if (tone === "plain") return `  ${text}`;
  return `  ${tone === "good" ? colours.green(text) : colours.red(text)}`;
}
