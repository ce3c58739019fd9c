import { expect, test } from "vitest";
import { faultsInBothThemes, overflowOf, PHONE, press, textOf, useSite } from "../support/browser.ts";
import { workbookOf } from "../support/workbook.ts";

const site = useSite();

const open = (page, name, buffer) =>
  page
    .getByLabel("Open an Excel or CSV file")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer });

test("a teacher is asked about a doubtful file, and puts its encoding, columns and rows right", async () => {
  const page = await site.open("class", { viewport: PHONE });
  await open(page, "photo.csv", Buffer.from("\x89PNG", "latin1"));
  await page.getByText("photo.csv did not open. This file is a picture.").waitFor();

  await open(page, "7A.csv", Buffer.from("Kaya;Ay\xfee\nDemir;Can\nHoca;Ali\nAk;Do\xf0a\n", "latin1"));
  await textOf(page, ".class-file-questions").toMatch(
    /Are the letters right\?.*Are the right columns marked\?/s,
  );
  expect(await faultsInBothThemes(page)).toEqual([]);
  expect((await overflowOf(page)).across).toBe(0);
  await page.getByLabel("Encoding").selectOption({ label: "Turkish: Ayşe Doğa" });
  await press(page, "Column B", "Column A");
  await page.getByLabel("Row 3").uncheck();
  await press(page, "Use these 3 names");
  await textOf(page, ".class-preview").toMatch(/^Ayşe Kaya\s+Can Demir\s+Doğa Ak$/);
});

test("a workbook of 600 rows of 30 opens, its reader is fetched only then, and a sheet and class can be chosen", async () => {
  const page = await site.open("class");
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const marks = Array.from({ length: 27 }, (_, index) => `Homework mark ${index}`);
  const school = Array.from({ length: 600 }, (_, index) => ["Lee", "Ana", `Set ${index % 20}`, ...marks]);
  const sheets = {
    School: [["Surname", "Forename", "Class", ...marks], ...school],
    Club: [["Name"], ["Diaz Ben"], ["Wu Cy"]],
  };
  await open(page, "school.xlsx", workbookOf(sheets));
  await textOf(page, ".dialog-actions").toBe("Use these 600 names");
  expect(fetched.join()).toContain("roster-workbook");
  await page.getByLabel("Rows", { exact: true }).selectOption("Set 7");
  await textOf(page, ".dialog-actions").toBe("Use these 30 names");

  await page.getByLabel("Sheet").selectOption("Club");
  await page.getByLabel("The file puts surnames first").check();
  await press(page, "Use these 2 names");
  await textOf(page, ".class-preview").toMatch(/^Ben Diaz\s+Cy Wu$/);
});
