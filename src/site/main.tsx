import "../ui/styles/tokens.css";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import { type ComponentType, render } from "preact";
import { followTranslation } from "../ui/follow-translation.ts";
import { keepFocusWithin } from "../ui/keep-focus.ts";
import { currentPage } from "../ui/links.ts";
import { guardPresses } from "../ui/press-guard.ts";
import { PAGES } from "./pages.ts";
import { keepOffline } from "./shell/keep-offline.ts";
import { LoadFailure } from "./shell/load-failure.tsx";

// Each page is its own download, and moving between pages is left to the browser.
const MODULES = import.meta.glob<ComponentType>("./**/*.page.tsx", { import: "default" });

async function showPage(): Promise<void> {
  const page = PAGES[Object.hasOwn(PAGES, currentPage()) ? currentPage() : "404"];
  document.title = page?.title ?? "";
  const Page = (await MODULES[`./${page?.module}.page.tsx`]?.().catch(reportError)) ?? LoadFailure;
  const app = document.getElementById("app") ?? document.body;
  keepFocusWithin(app);
  guardPresses();
  render(<Page />, app);
  followTranslation(app);
  if (import.meta.env.PROD) keepOffline();
}

// Pages wait for their games at the top level, which could deadlock if this module waited for them there too.
void showPage();
