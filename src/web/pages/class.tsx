import "../class/class.css";
import type { JSX } from "preact";
import { ClassDebrief } from "../class/class-debrief.tsx";
import { ClassScreen } from "../class/class-screen.tsx";
import { ClassSetup } from "../class/class-setup.tsx";
import { lesson } from "../storage/lesson.ts";
import { useChoice } from "../ui/use-choice.ts";

// Nothing here is loaded later, so the lesson goes on if the network does not.
export default function ClassPage(): JSX.Element {
  const held = lesson.value;
  const [screen, show] = useChoice<"setup" | "game" | "debrief">(held ? "game" : "setup");
  if (!held || screen === "setup") return <ClassSetup key={!held} lesson={held} onDone={show("game")} />;
  if (screen === "debrief") return <ClassDebrief lesson={held} onBack={show("game")} />;
  return <ClassScreen lesson={held} onSetup={show("setup")} onDebrief={show("debrief")} />;
}
