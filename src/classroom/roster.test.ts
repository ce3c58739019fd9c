import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../../tests/support/moves.ts";
import { Refusal } from "../engine/refusal.ts";
import { parseRoster, readRoster } from "./roster.ts";

const CLASS = ["Ana García", "Zoë O’Neil", "Šimon Novak"];
const utf8 = (text) => Buffer.from(text);
const WINDOWS_1252 = { "’": "\x92", Š: "\x8a" };

const ENCODINGS = {
  "UTF-8": utf8,
  "UTF-8 with a BOM": (text) => utf8(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 without a BOM": (text) => Buffer.from(text, "utf16le"),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[’Š]/g, (sign) => WINDOWS_1252[sign]),
      "latin1",
    ),
};

const halves = (name) => name.split(" ");
const LAYOUTS = {
  "one column": [null, (name) => [name]],
  "one column under a header": [["Student Name"], (name) => [name]],
  "last name first in one column": [
    ["ID", "Name"],
    (name, id) => [id, `"${halves(name).reverse().join(", ")}"`],
  ],
  "two columns": [null, halves],
  "two columns among others": [null, (name, id) => [id, ...halves(name), `p${id}@example.org`, "7B"]],
  "surname and forename": [["Surname", "Forename", "Reg"], (name) => [...halves(name).reverse(), "7B"]],
  "a teacher's name beside the pupil's": [
    ["Teacher name", "student_id", "last_name", "first_name"],
    (name, id) => ["Ms Hall", id, ...halves(name).reverse()],
  ],
  "German headings": [["Name", "Vorname"], (name) => halves(name).reverse()],
  "French headings": [["Nom", "Prénom"], (name) => halves(name).reverse()],
  "a whole name and a surname": [["Name", "Surname"], (name) => [name, halves(name)[1]]],
};

describe.each(Object.entries(LAYOUTS))("%s", (_name, [header, rowOf]) => {
  test("reads the same however it was saved", () => {
    const saving = fc.record({
      encode: fc.constantFrom(...Object.values(ENCODINGS)),
      delimiter: fc.constantFrom(",", ";", "\t"),
      newline: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
      title: fc.constantFrom(
        [],
        [["Class list"]],
        [["Year 7 maths"], []],
        [["Mrs Hall"], ["Exported 2031-09-04"]],
      ),
      footer: fc.constantFrom([], [[], ["", ""]], [["Total: 3"]], [["3 pupils"]]),
    });
    fc.assert(
      fc.property(saving, ({ encode, delimiter, newline, title, footer }) => {
        const rows = [
          ...title,
          ...(header ? [header] : []),
          ...CLASS.map((name, id) => rowOf(name, 101 + id)),
          ...footer,
        ];
        expect(parseRoster(encode(rows.map((row) => row.join(delimiter)).join(newline)))).toEqual(CLASS);
      }),
    );
  });
});

test.each([
  ["1. Ana\n2) Ben\n3 Cy\n4.Di\n(5) Ed\n6 - Flo", ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]],
  ["Blue table\n1\tAna\n2\tBen\n3\tCy", ["Ana", "Ben", "Cy"]],
  ["• Ana\n- Ben", ["Ana", "Ben"]],
  ["```csv\nFirst,Last\n-----,----\nAna,García\nSukarno,-\n```", ["Ana García", "Sukarno"]],
  ["Ana, Ben, Cy", ["Ana", "Ben", "Cy"]],
  ["1. García, Ana\n2. Lee, Ben\n3. Cy", ["Ana García", "Ben Lee", "Cy"]],
  ["Name\nGarcía, Ana\nKing, Ben, Jr.", ["Ana García", "Ben King Jr."]],
  ["Last name, First name\nGarcía, Ana\nLee, Ben", ["Ana García", "Ben Lee"]],
  ["First, Last\nAna, García", ["Ana García"]],
  ["Sukarno,\nAna,García\nWei,Wei", ["Sukarno", "Ana García", "Wei Wei"]],
  ["Ana García,F\nBen Lee,M", ["Ana García", "Ben Lee"]],
  ["sep=;\nAna;García\nBen;Lee", ["Ana García", "Ben Lee"]],
  ["Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]],
  [
    "Al\n김\nمحمد\n🦨\nSam\nSam\n=1+1\n<b>x</b>",
    ["Al", "김", "محمد", "🦨", "Sam", "Sam", "=1+1", "<b>x</b>"],
  ],
  ["Ana Page\nBen Player\nCount Basie\nMean Gene", ["Ana Page", "Ben Player", "Count Basie", "Mean Gene"]],
  ["Ana,Lee\nBen,Last\nCy,Child", ["Ana Lee", "Ben Last", "Cy Child"]],
  ["  Ana \u00a0García\u001b \n", ["Ana García"]],
  ['Student,ID\n    Points Possible,\n"García, Ana",7\nStudent,ID\n"Lee, Ben",8', ["Ana García", "Ben Lee"]],
])("%j", (text, names) => {
  expect(parseRoster(utf8(text))).toEqual(names);
});

test("what is left out is reported", () => {
  expect(readRoster("Class 7B\nID,Name\n1,Ana\n2,\nTotal,1")).toEqual({
    names: ["Ana"],
    leftOut: ["Class 7B", "2", "Total, 1"],
  });
});

test.each([
  ["nothing", "\n \n", /no names/],
  ["a header alone", "First name,Last name\n", /no names/],
  ["a workbook", "PK\x03\x04rest", /spreadsheet.*CSV/],
  ["a broken quotation", 'Name,ID\nAna,1\n"Ben,2\nCy,3', /Row 3 .*never closed/],
  ["an essay", "a".repeat(201), /too long for a name/],
  ["too many names", "Ana\n".repeat(1001), /1,001 names/],
  ["a huge file", "a".repeat(2_000_001), /limit is 2 MB/],
])("%s is refused, with the cause", (_name, text, cause) => {
  expect(refusalOf(() => parseRoster(utf8(text))).message).toMatch(cause);
});

test("any bytes give names or a refusal", () => {
  const pieces = fc.constantFrom(
    ",",
    ";",
    "\t",
    '"',
    "\n",
    "\r",
    " ",
    "Name",
    "Surname",
    "1.",
    "Ana",
    "\0",
    "é",
  );
  const files = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    fc.array(pieces, { maxLength: 40 }).map((all) => utf8(all.join(""))),
  );
  fc.assert(
    fc.property(files, (bytes) => {
      try {
        for (const name of parseRoster(bytes)) expect(name).toMatch(/^\S(?:\P{Cc}*\S)?$/u);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { numRuns: 2000 },
  );
});
