import type { Table } from "../../play/table.ts";
import { announce } from "../../ui/announcer.tsx";
import { remarksAt, stateAt } from "../../ui/board/scene.ts";
import { playSound } from "./sound.ts";
import type { StageListeners } from "./stage.ts";

/** Speaks and sounds each move as it comes on screen. */
export function narrationOf(table: Table): Pick<StageListeners, "onThrow" | "onShow"> {
  return {
    onThrow: () => playSound("rattle"),
    onShow(moment, skipped): void {
      const remarks = remarksAt(table, moment);
      announce(remarks.map(({ text }) => text).join(" "));
      const mood = remarks.find(({ tone }) => tone === "good" || tone === "bad")?.tone;
      if (table.game.next(stateAt(table, moment)).kind === "over") playSound("finish");
      else if (!skipped && (mood === "good" || mood === "bad")) playSound(mood);
    },
  };
}
