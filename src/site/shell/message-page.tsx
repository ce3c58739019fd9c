import type { JSX, RenderableProps } from "preact";
import skunkArt from "../../ui/art/skunk.svg";
import { SitePage } from "./site-page.tsx";

/** A page with one message, under a picture of the skunk. */
export function MessagePage({ title, children }: RenderableProps<{ title: string }>): JSX.Element {
  return (
    <SitePage>
      <div class="message-page">
        <img src={skunkArt} alt="" width="190" height="172" />
        <h1>{title}</h1>
        {children}
      </div>
    </SitePage>
  );
}
