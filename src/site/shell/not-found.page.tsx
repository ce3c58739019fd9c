import type { JSX } from "preact";
import { linkTo } from "../../ui/links.ts";
import { MessagePage } from "./message-page.tsx";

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
