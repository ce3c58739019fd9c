import type { ComponentChildren, JSX } from "preact";
import skunkArt from "../../ui/art/skunk.svg";
import { SitePage } from "./site-page.tsx";

/** A page with one thing to say, and the skunk to say it. */
export function MessagePage({
  title,
  children,
}: {
  title: string;
  children?: ComponentChildren;
}): JSX.Element {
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
