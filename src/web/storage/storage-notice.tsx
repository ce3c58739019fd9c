import "./storage-notice.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../ui/button.tsx";
import { storageProblem } from "./slot.ts";

export function StorageNotice(): JSX.Element {
  const dismissed = useSignal<string | null>(null);
  const problem = storageProblem.value;
  return (
    <div role="status">
      {problem && problem !== dismissed.value && (
        <div class="storage-notice card">
          <p>{problem}</p>
          <IconButton
            icon="close"
            label="Dismiss"
            onPress={() => {
              dismissed.value = problem;
            }}
          />
        </div>
      )}
    </div>
  );
}
