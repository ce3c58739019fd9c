import "./skunk-visit.css";
import type { JSX } from "preact";
import type { GameEvent, GameState } from "../../../engine/game.ts";
import skunkArt from "../../../ui/art/skunk.svg";
import type { Scene } from "../../../ui/board/scene.ts";
import type { RollKind } from "../../two-dice.ts";

type BadRoll = Exclude<RollKind, "safe">;

export const ROLL_NAMES: Readonly<Record<RollKind, string>> = {
  safe: "No 1",
  skunk: "Skunk",
  "double-skunk": "Double skunk",
};

export const SKUNK_SHOUTS: Readonly<Record<BadRoll, string>> = {
  skunk: `${ROLL_NAMES.skunk}!`,
  "double-skunk": `${ROLL_NAMES["double-skunk"]}!`,
};

/** The skunk or double skunk that has just landed, if one has. */
export function skunkIn<Event extends GameEvent>({
  tumbling,
  events,
}: Pick<Scene<GameState, Event>, "tumbling" | "events">): Extract<Event, { type: BadRoll }> | undefined {
  return tumbling
    ? undefined
    : events.find((event): event is Extract<Event, { type: BadRoll }> => event.type in SKUNK_SHOUTS);
}

/** The skunk turns up for a 1. For two, it brings a friend and a cloud. */
export function SkunkVisit({ double }: { double: boolean }): JSX.Element {
  return (
    <div class={double ? "skunk-visit double" : "skunk-visit"} aria-hidden="true">
      <img src={skunkArt} alt="" />
      {double && <img src={skunkArt} alt="" />}
    </div>
  );
}
