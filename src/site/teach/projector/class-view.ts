import { signal } from "@preact/signals";
import * as v from "valibot";

// The setup or debrief screen is an entry in the browser's history, so a reload keeps it and Back returns to the game.

const viewSchema = v.object({ screen: v.picklist(["setup", "debrief"]), picture: v.optional(v.string()) });

type View = v.InferOutput<typeof viewSchema>;

const viewInHistory = (): View | undefined => (v.is(viewSchema, history.state) ? history.state : undefined);

export const view = signal<View | undefined>(viewInHistory());

addEventListener("popstate", () => {
  view.value = viewInHistory();
});

export function openView(screen: View["screen"], picture?: string): void {
  history[view.peek() ? "replaceState" : "pushState"]({ screen, picture }, "");
  view.value = { screen, picture };
}

export function backToGame(): void {
  if (view.peek()) history.back();
}
