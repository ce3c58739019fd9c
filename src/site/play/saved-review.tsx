import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { linkTo } from "../../ui/links.ts";
import { RankedDiceCheck } from "./dice-check.tsx";
import { downloadRecord } from "./game-menu.tsx";
import { ReviewDialog } from "./review/review-dialog.tsx";
import type { SavedGame } from "./saved-games.ts";

interface SavedReviewProps {
  readonly saved: SavedGame;
  /** What opens this game on the replay page, if anything does. */
  readonly query: string | null;
  readonly onClose: () => void;
}

/** A finished game on this device: its review, its moves, its record and its dice check. */
export function SavedReview({ saved, query, onClose }: SavedReviewProps): JSX.Element {
  const { record, computers } = saved;
  return (
    <ReviewDialog
      record={async () => record}
      seat={Math.max(0, computers.indexOf(null))}
      computers={computers}
      onClose={onClose}
    >
      {query && (
        <a class="button" href={linkTo("replay", query)}>
          Step through the game
        </a>
      )}
      <Button onPress={() => downloadRecord(record)}>Download its record</Button>
      <RankedDiceCheck saved={saved} look="" />
    </ReviewDialog>
  );
}
