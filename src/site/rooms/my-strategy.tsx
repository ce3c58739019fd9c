import type { JSX } from "preact";
import type { RoomConnection } from "../../client/connection.ts";
import type { RoomView } from "../../client/room-view.ts";
import { resolveRules } from "../../engine/rules.ts";
import { lettersOf, SKUNK_RULES } from "../../games/skunk/rules.ts";
import { notify } from "../../ui/notices.tsx";
import { describeStrategy } from "../../words/strategies.ts";
import { StrategyDialog } from "../learn/tournament/strategy-dialog.tsx";

/** A pupil's entry for the class tournament. */
export function MyStrategy({
  connection,
  view,
  onClose,
}: {
  connection: RoomConnection;
  view: RoomView;
  onClose: () => void;
}): JSX.Element {
  async function send(strategy: string): Promise<void> {
    await connection.submitStrategy(strategy);
    notify(`You have entered: ${describeStrategy(strategy)}.`);
  }
  return (
    <StrategyDialog
      strategy={view.you?.strategy ?? null}
      letters={lettersOf(resolveRules(SKUNK_RULES, view.rules))}
      ownOnly
      action="Send it in"
      onSave={send}
      onClose={onClose}
    />
  );
}
