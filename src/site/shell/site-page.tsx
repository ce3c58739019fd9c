import "./site-page.css";
import type { ComponentChildren, JSX } from "preact";
import skunkHead from "../../ui/art/skunk-head.svg";
import { currentPage, HAS_SERVER, linkTo } from "../../ui/links.ts";
import type { Links } from "../pages.ts";

const TOGETHER: Links = HAS_SERVER
  ? [
      ["join", "Join"],
      ["host", "Host"],
    ]
  : [["class", "Class"]];
const NAVIGATION: Links = [["", "Play"], ...TOGETHER, ["lab", "Lab"], ["learn", "Learn"]];

/** The frame of every page but the games, which need the whole screen. */
export function SitePage({ children }: { children: ComponentChildren }): JSX.Element {
  const here = currentPage();
  return (
    <div class="site">
      <a class="skip-link button" href={`${location.pathname}${location.search}#main`}>
        Skip to the content
      </a>
      <header class="site-header">
        <a class="brand" href={linkTo("")}>
          <img src={skunkHead} alt="" width="36" height="36" />
          <span>One More Roll</span>
        </a>
        <nav aria-label="Site">
          {NAVIGATION.map(([page, label]) => (
            <a key={page} href={linkTo(page)} aria-current={here.split("/")[0] === page ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main id="main" tabIndex={-1}>
        {children}
      </main>
      <footer class="site-footer">
        <p>No accounts, no adverts, no trackers. Free software under the MIT licence.</p>
        <p>Skip-Bo is a trademark of Mattel, who have no connection with this site.</p>
      </footer>
    </div>
  );
}
