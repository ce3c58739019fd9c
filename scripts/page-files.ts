import type { Plugin } from "vite";
import { PAGES, type PageInfo } from "../src/web/site/pages.ts";

function pageHtml(shell: string, page: PageInfo, depth: number): string {
  return shell
    .replace(/<base href="[^"]*"/, `<base href="${"../".repeat(depth) || "./"}"`)
    .replace(/<title>.*<\/title>/, `<title>${page.title}</title>`);
}

/** Writes the one HTML shell out once for each page, so that any static host can serve the site. */
export function pageFiles(): Plugin {
  return {
    name: "page-files",
    enforce: "post",
    generateBundle(_options, bundle): void {
      const shell = bundle["index.html"];
      if (shell?.type !== "asset") throw new Error("The build has no index.html.");
      const html = String(shell.source);
      for (const [path, page] of Object.entries(PAGES)) {
        const fileName = path === "404" ? "404.html" : `${path}/index.html`;
        if (path === "") shell.source = pageHtml(html, page, 0);
        else
          this.emitFile({
            type: "asset",
            fileName,
            source: pageHtml(html, page, fileName.split("/").length - 1),
          });
      }
    },
  };
}
