import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { MessagePage } from "../shell/message-page.tsx";

export function Returning({ code, onGiveUp }: { code: string; onGiveUp: () => void }): JSX.Element {
  return (
    <MessagePage title={`Going back to room ${code}…`}>
      <p>If this takes long, check your connection. Your place is being kept.</p>
      <Button onPress={onGiveUp}>Forget that room</Button>
    </MessagePage>
  );
}
