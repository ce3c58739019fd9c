/** The site may sit under any prefix. The page's `<base>` says which, and relative links follow it. */
export const SITE_ROOT: URL = new URL(document.baseURI);

/** Our own server marks the pages that it serves. From a static host there are no rooms and no leaderboard. */
export const HAS_SERVER: boolean = document.querySelector("base[data-server]") !== null;

/** This page's path from the site's root. */
export function currentPage(): string {
  return location.pathname.slice(SITE_ROOT.pathname.length).replace(/\/?(index\.html)?$/, "");
}

export function linkTo(page: string, queryOrHash = ""): string {
  // A static host knows a page only as a folder.
  const slash = HAS_SERVER || page === "" ? "" : "/";
  return `${SITE_ROOT.pathname}${page}${slash}${queryOrHash}`;
}

export function queryValue(name: string): string | null {
  return new URLSearchParams(location.search).get(name);
}
