import type { JSX } from "preact";
import skunkArt from "../art/skunk.svg";
import { linkTo } from "../site/location.ts";
import { SitePage } from "../site/site-page.tsx";

export default function NotFoundPage(): JSX.Element {
  return (
    <SitePage>
      <div class="message-page">
        <img src={skunkArt} alt="" width="190" height="172" />
        <h1>Skunked! There is no such page.</h1>
        <p>Check the address, or start from the home page.</p>
        <a class="button primary large" href={linkTo("")}>
          Go to the games
        </a>
      </div>
    </SitePage>
  );
}
