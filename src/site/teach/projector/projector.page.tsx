import "./class.css";
import type { JSX } from "preact";
import { gamesToDebrief } from "../../../classroom/school-class.ts";
import { at } from "../../../engine/seats.ts";
import { ClassDebrief } from "./class-debrief.tsx";
import { ClassScreen } from "./class-screen.tsx";
import { ClassSetup } from "./class-setup.tsx";
import { backToGame, view } from "./class-view.ts";
import { lesson } from "./lesson.ts";

// Nothing here is loaded later, so the lesson goes on if the network does not.
export default function ClassPage(): JSX.Element {
  const held = lesson.value;
  const screen = view.value?.screen;
  if (!held || screen === "setup") return <ClassSetup key={!held} lesson={held} onDone={backToGame} />;
  const { latest, previous } = screen === "debrief" ? gamesToDebrief(at(held.classes, 0)) : {};
  return latest ? (
    <ClassDebrief lesson={held} latest={latest} previous={previous} />
  ) : (
    <ClassScreen lesson={held} />
  );
}
