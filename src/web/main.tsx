import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { type ComponentType, render } from "preact";
import { keepOffline } from "./offline/keep-offline.ts";
import { LoadFailure } from "./site/load-failure.tsx";
import { currentPage } from "./site/location.ts";
import { PAGES, type PagePath } from "./site/pages.ts";
import { keepFocusWithin } from "./ui/keep-focus.ts";
import { guardPresses } from "./ui/press-guard.ts";

// Each page is its own download, and moving between pages is left to the browser.
const LOADERS: Readonly<Record<PagePath, () => Promise<{ default: ComponentType }>>> = {
  "": () => import("./pages/home.tsx"),
  skunk: () => import("./pages/skunk.tsx"),
  "skip-bo": () => import("./pages/skip-bo.tsx"),
  "skunk-1953": () => import("./pages/skunk-1953.tsx"),
  host: () => import("./pages/host.tsx"),
  join: () => import("./pages/join.tsx"),
  leaderboard: () => import("./pages/leaderboard.tsx"),
  replay: () => import("./pages/replay.tsx"),
  learn: () => import("./pages/learn.tsx"),
  "learn/skip-bo": () => import("./pages/learn-skip-bo.tsx"),
  "learn/skunk-1953": () => import("./pages/learn-skunk-1953.tsx"),
  "learn/strategy": () => import("./pages/learn-strategy.tsx"),
  "learn/lesson": () => import("./pages/learn-lesson.tsx"),
  "learn/print": () => import("./pages/learn-print.tsx"),
  class: () => import("./pages/class.tsx"),
  lab: () => import("./pages/lab.tsx"),
  "lab/strategies": () => import("./pages/lab-strategies.tsx"),
  "lab/perfect": () => import("./pages/lab-perfect.tsx"),
  "lab/skip-bo": () => import("./pages/lab-skip-bo.tsx"),
  "404": () => import("./pages/404.tsx"),
};

const path = currentPage();
document.title = PAGES[path].title;
const Page = await LOADERS[path]().then(
  (page) => page.default,
  (error: unknown) => {
    reportError(error);
    return LoadFailure;
  },
);
const app = document.getElementById("app") ?? document.body;
keepFocusWithin(app);
guardPresses();
render(<Page />, app);
if (import.meta.env.PROD) keepOffline();
