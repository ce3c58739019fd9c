import { listOf, numberOf } from "./text.ts";

export type Figure = string | number | readonly string[] | Message;
export type Figures = Readonly<Record<string, Figure>>;

/** One whole English message with named placeholders, and the values that go in them. */
export interface Message {
  readonly template: string;
  readonly figures: Figures;
}

const isMessage = (figure: Figure | undefined): figure is Message =>
  typeof figure === "object" && figure !== null && "figures" in figure;

/**
 * Puts each figure in its `{name}`. `{name, number}` groups a number's thousands, and `{name, or}` joins a list
 * with "or" in place of "and". Braces that name no figure stay as they are, and so do any within a figure.
 */
export function fill(template: string, figures: Figures): string {
  return template.replace(/\{(\w+)(?:, (number|or))?\}/g, (placeholder, name: string, style?: string) => {
    const figure = Object.hasOwn(figures, name) ? figures[name] : placeholder;
    if (typeof figure === "number" && style === "number") return numberOf(figure);
    if (Array.isArray(figure)) return listOf(figure.map(String), style === "or" ? "or" : "and");
    return isMessage(figure) ? fill(figure.template, figure.figures) : String(figure);
  });
}
