import { colours } from "../../ui/terminal/colours.ts";
import type { Remark } from "../../words/commentator.ts";

export function drawRemark({ text, tone }: Remark): string {
  if (tone === "heading") return colours.bold(text);
  if (tone === "alert") return colours.bold(colours.yellow(text));
  if (tone === "plain") return `  ${text}`;
  return `  ${tone === "good" ? colours.green(text) : colours.red(text)}`;
}
