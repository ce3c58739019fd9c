import type { SkunkEvent, SkunkState } from "../../../games/skunk/game.ts";
import type { Board } from "../../game/scene.ts";
import { SkunkFelt } from "./felt.tsx";
import { SkunkSheet } from "./sheet.tsx";

export const skunkBoard: Board<SkunkState, SkunkEvent> = { Felt: SkunkFelt, Sheet: SkunkSheet };
