import "./board/backdrop.css";
import type { Tile } from "../../ui/tile.ts";
import { DiceRow } from "./board/number-die.tsx";

export const tile: Tile = {
  backdrop: "baize",
  art: <DiceRow dice={[7, 8, 9]} roll={[7, 8, 9]} />,
  pitch: "Pour out the cup and fill the squares from 1 to 12. Stop before you roll a blank.",
};
