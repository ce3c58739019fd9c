import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { joinRoom, listedNames } from "../../src/client/index.ts";
import { button, faultsInBothThemes, openDevice, PHONE, press, textOf, useSite } from "../support/browser.ts";
import { recordOf, roll, sit } from "../support/moves.ts";
import { withWord } from "../support/room-pages.ts";

const WEEK = 7 * 24 * 3_600_000;
let timePassed = 0;
const site = useSite({ now: () => Date.now() + timePassed });
const SETUP = "Class list and house rules";
const SLIDE = ".slide.current";

const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const classesOn = (page) => expect.poll(() => page.locator(".class-choice label").allInnerTexts());
const openFile = (page, name, text) =>
  page
    .locator("[type=file]")
    .last()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** The same device, with the browser closed and opened again. */
async function reopened(page, path, options) {
  const storageState = await page.context().storageState();
  await page.close();
  return site.open(path, { storageState, ...options });
}

async function openRoom(page) {
  await withWord("A")(page);
  await press(page, "Open the room");
  return page.locator(".room-code").innerText();
}

/** Nobody chooses, so everyone sits by default, and one round ends within two presses of Roll. */
async function playRoomGame(page) {
  await press(page, "Start the game", "Roll");
  const next = page.getByRole("button", { name: /^(Roll|Play again)$/, disabled: false });
  await expect
    .poll(
      async () => {
        await button(page, "Roll").evaluateAll(([first]) => first?.click());
        return next.allInnerTexts();
      },
      { interval: 600 },
    )
    .toEqual(["Play again"]);
}

async function typesName(code, name) {
  const pupil = await joinRoom(site.url, { code, name, patience: 80_000 });
  onTestFinished(() => pupil.close());
}

/** A device that holds two unnamed classes, in the second storage format. */
function twoOldClasses() {
  const classes = [
    ["Ana", "Ben"],
    ["Xi", "Yan"],
  ].map((players, place) => ({
    id: String(5 - place),
    pupils: players.map((name, line) => ({ id: String(line + 1), name, absent: line === place })),
    games: [
      {
        record: recordOf([roll(4, 4), sit(0, 1)], { players, rules: { word: "A" } }),
        pupilIds: ["1", "2"],
        undone: [],
      },
    ],
  }));
  return {
    stored: { lesson: JSON.stringify({ format: 2, data: { classes, realDice: false, hideSums: false } }) },
  };
}

test("a teacher opens an export, teaches two classes back to back, and finds both a week later", async () => {
  let teacher = await site.open("class", {
    dice: [roll(4, 4)],
    init: () => {
      navigator.storage.persist = async () => document.documentElement.toggleAttribute("data-kept", true);
    },
  });
  await openFile(teacher, "export.csv", "Surname,Forename\nLopez,Ana\nDickson,Ben\nAway,Cy\nPark,Dee\n");
  await press(teacher, "Use these 4 names");
  await teacher.getByRole("checkbox", { name: "Cy Away" }).uncheck();
  await teacher.getByLabel("Name of the class").fill("7B");
  await withWord("A")(teacher);
  await press(teacher, "Start the game", "Roll", "Everyone sits");
  await button(teacher, "Debrief").waitFor();
  await teacher.locator("html[data-kept]").waitFor();

  // The second class plays in a room, where one pupil taps her name and two type theirs.
  await teacher.goto(`${site.url}host`);
  await pick(teacher, "New class");
  await teacher.getByLabel("Paste a class list").fill("Ana Lopez\nXi Chen\nYan Wu");
  await teacher.getByLabel("Name of the class").fill("8A");
  await teacher.getByLabel("Let pupils tap their name").check();
  expect(await faultsInBothThemes(teacher)).toEqual([]);
  let code = await openRoom(teacher);
  await typesName(code, "Xi Chen");
  await typesName(code, "Yan");
  let tablet = await openDevice(`${site.url}join?code=${code}`, { viewport: PHONE });
  await tablet.getByRole("button", { name: "Xi Chen already in" }).click();
  await textOf(tablet, "main").toContain("Someone here is already called");
  expect(await faultsInBothThemes(tablet)).toEqual([]);
  await press(tablet, "Ana Lopez");
  await textOf(tablet, "main").toMatch(/You’re in.*Ana Lopez/s);
  await playRoomGame(teacher);
  await expect
    .poll(() => teacher.evaluate(() => localStorage["one-more-roll/lesson"]))
    .toContain('"lastGame":1');

  await site.stop();
  timePassed += WEEK;
  await site.start();
  teacher = await reopened(teacher, "class", { dice: [roll(6, 6)] });
  await textOf(teacher, "header").toContain("7B");
  await press(teacher, "Next class");
  await classesOn(teacher).toEqual(["7B", "8A", "New class", "No class"]);
  expect(await teacher.getByRole("checkbox", { name: "Cy Away" }).isChecked()).toBe(false);

  // The classes change places. A room's single round scores one roll or nothing, and only 6 and 6 ties.
  await pick(teacher, "8A");
  await press(teacher, "Start the game", "Roll", "Everyone sits", "Debrief", "Beat your own");
  await textOf(teacher, `${SLIDE} h2`).toMatch(/^[03] of 3 beat their own total/);

  await teacher.goto(`${site.url}host`);
  await textOf(teacher, ".kept-rooms").toContain(`Room ${code}`);
  await pick(teacher, "7B");
  await teacher.getByLabel("Let pupils tap their name").check();
  code = await openRoom(teacher);
  tablet = await reopened(tablet, `join?code=${code}`, { viewport: PHONE });
  await textOf(tablet, ".name-picker").toMatch(/^Ana Lopez\s+Ben Dickson\s+Dee Park$/);
  await press(tablet, "Ben Dickson");
  await textOf(tablet, "main").toMatch(/You’re in.*Ben Dickson/s);
  await typesName(code, "Ana Lopez");
  await typesName(code, "Visitor");
  await playRoomGame(teacher);
  await press(teacher, "Debrief", "Beat your own");
  await textOf(teacher, `${SLIDE} h2`).toMatch(/^[02] of 2 beat their own total/);
  await textOf(teacher, SLIDE).toMatch(
    /Ana Lopez\s+8\D.*Ben Dickson\s+8\D|Ben Dickson\s+8\D.*Ana Lopez\s+8\D/s,
  );
});

test("a room for a class is sent no name unless the teacher says so", async () => {
  const page = await site.open("host", twoOldClasses());
  await pick(page, "Class 2");
  const code = await openRoom(page);
  expect(await listedNames(site.url, { code, patience: 80_000 })).toEqual([]);
});

test("stored classes get names, and one is renamed, moved to another device and deleted", async () => {
  const page = await site.open("class", twoOldClasses());
  await textOf(page, "header").toContain("Class 1");
  await press(page, SETUP);
  await pick(page, "Class 2");
  await page.getByLabel("Name of the class").fill("<b>9C");
  await press(page, "Download or move a class");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download this class")]);
  await press(page, "Close");
  await classesOn(page).toEqual(["<b>9C", "Class 1", "New class", "No class"]);
  await press(page, "Delete this class", "Yes, erase its list and games");
  await classesOn(page).toEqual(["Class 1", "New class", "No class"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Yan");

  const other = await site.open("class");
  await press(other, "Download or move a class");
  await openFile(other, "wrong.json", "{}");
  await textOf(other, "dialog").toContain("This is not a class file.");
  await openFile(other, "9C.json", readFileSync(await download.path(), "utf8"));
  await classesOn(other).toEqual(["<b>9C", "New class", "No class"]);
  expect(await other.getByRole("checkbox", { name: "Yan" }).isChecked()).toBe(false);
  await press(other, "Open its last game");
  await textOf(other, ".names").toMatch(/Xi\s+8\s+Yan\s+8/);
});
