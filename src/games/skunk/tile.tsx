import "../../ui/board/backdrops.css";
import { DicePair } from "../../ui/board/die.tsx";
import type { Tile } from "../../ui/tile.ts";

export const tile: Tile = {
  backdrop: "woods",
  art: <DicePair roll={[6, 4]} />,
  pitch: "Five rounds and one pair of dice for everyone. Who dares to stay standing?",
};
