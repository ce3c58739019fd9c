import "./skunk-visit.css";
import type { JSX } from "preact";
import type { RollKind } from "../../games/two-dice.ts";
import skunkArt from "../art/skunk.svg";

export const SKUNK_SHOUTS: Readonly<Record<Exclude<RollKind, "safe">, string>> = {
  skunk: "Skunk!",
  "double-skunk": "Double skunk!",
};

/** The skunk turns up for a 1. For two, it brings a friend and a cloud. */
export function SkunkVisit({ double }: { double: boolean }): JSX.Element {
  return (
    <div class={double ? "skunk-visit double" : "skunk-visit"} aria-hidden="true">
      <img src={skunkArt} alt="" />
      {double && <img src={skunkArt} alt="" />}
    </div>
  );
}
