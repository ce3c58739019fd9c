import type { JSX } from "preact";
import { linkTo } from "../site/location.ts";
import { MessagePage } from "../site/message-page.tsx";

export default function NotFoundPage(): JSX.Element {
  return (
    <MessagePage title="Skunked! There is no such page.">
      <p>Check the address, or start from the home page.</p>
      <a class="button primary large" href={linkTo("")}>
        Go to the games
      </a>
    </MessagePage>
  );
}
