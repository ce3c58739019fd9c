import type { JSX } from "preact";
import { MessagePage } from "../site/message-page.tsx";
import { Button } from "../ui/button.tsx";

export function Returning({ code, onGiveUp }: { code: string; onGiveUp: () => void }): JSX.Element {
  return (
    <MessagePage title={`Going back to room ${code}…`}>
      <p>If this takes long, check your connection. Your place is being kept.</p>
      <Button onPress={onGiveUp}>Forget that room</Button>
    </MessagePage>
  );
}
