import * as v from "valibot";
import { checkRecord } from "../../engine/record.ts";
import type { GameId } from "../../games/catalogue.ts";
import type { SavedTable } from "../../table/local-table.ts";
import { Slot } from "./slot.ts";

/** The latest game of this kind on this device, finished or not. */
export function savedGameSlot(game: GameId): Slot<SavedTable> {
  return new Slot<SavedTable>(
    `game/${game}`,
    v.object({
      record: v.pipe(
        v.unknown(),
        v.transform(checkRecord),
        v.check((record) => record.game === game),
      ),
      choices: v.array(v.tuple([v.number(), v.picklist(["stand", "sit"])])),
      computers: v.array(v.nullable(v.string())),
    }),
  );
}
