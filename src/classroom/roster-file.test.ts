import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { workbookOf } from "../../tests/support/workbook.ts";
import { Refusal } from "../engine/refusal.ts";
import { openClassFile, readClassList } from "./roster-file.ts";
import { readTable } from "./roster-reading.ts";

const bytesOf = (file) => (typeof file === "string" ? Buffer.from(file) : file);
const read = (file) => readClassList(bytesOf(file));
const TWO = ["Ana Lee", "Ben Diaz"];

/** Text as a one-byte encoding holds it. */
function encoded(text, encoding) {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()), { stream: true });
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

describe("a plain file is read without a question", () => {
  test.each([
    ["First Name", "Last Name"],
    ["Student's forename", "Student's surname"],
    ["student.firstName", "student.lastName"],
    ["Prénom de l'élève", "Nom de l'élève"],
    ["Vorname", "Name"],
    ["Nombre(s)", "Apellidos"],
    ["Nome", "Sobrenome"],
    ["Nome alunno", "Cognome alunno"],
    ["Fornavn", "Etternavn"],
    ["Etunimi", "Sukunimi"],
    ["Jméno", "Příjmení"],
    ["Prenume", "Nume"],
    ["ADI", "SOYAD"],
    ["Ім’я", "Прізвище"],
    ["Όνομα", "Επώνυμο"],
    ["שם פרטי", "שם משפחה"],
    ["الاسم الأول", "اسم العائلة"],
  ])("under %s and %s", async (given, family) => {
    expect(await read(`\ufeffX;${family};${given}\n1;Lee;Ana\n2;Diaz;Ben`)).toEqual({
      names: TWO,
      sure: true,
    });
  });

  test.each([
    ["Ana Lee\nBen Diaz\n", TWO],
    ["Ana\nBen\nCy", ["Ana", "Ben", "Cy"]],
    ["1. Ana Lee\n2. Ben Diaz", TWO],
    ["Ana Lee, Ben Diaz, Cy Wu", [...TWO, "Cy Wu"]],
    ['"TJ" Lee\nBen "Benny" Diaz', ['"TJ" Lee', 'Ben "Benny" Diaz']],
    ['Cc: "Lee, Ana" <a@example.org>,\n "Diaz, Ben" <b@example.org>', TWO],
    ["From: Di Hall <d@example.org>\nTo: Ana Lee <a@example.org>; Ben Diaz <b@example.org>", TWO],
    ['Set 3\n\nStudent Name,ID\n"Lee, Ana",1\n"Diaz, Ben",2\nAverage,\nTotal: 2', TWO],
    ["Nome do(a) aluno(a);Turma\nAna Lee;7A\nBen Diaz;7A", TWO],
    ["Cognome e nome\nLee Ana\nDiaz Ben", TWO],
    ["Nom Prénom\nDE LUCA Ana Maria\nDIAZ Ben", ["Ana Maria DE LUCA", "Ben DIAZ"]],
    ["First name,Known as,Surname\nAnastasia,Ana,Lee\nBen,,Diaz", TWO],
    ["Achternaam,Voorvoegsel,Voornaam\nDam,van,Ana\nDiaz,,Ben", ["Ana van Dam", "Ben Diaz"]],
    ["Apellido paterno,Apellido materno,Nombres\nLee,Paz,Ana\nDiaz,,Ben", ["Ana Lee Paz", "Ben Diaz"]],
    ["Name,Role\nDi Hall,Teacher\nAna Lee,Student\nBen Diaz,Student", TWO],
    [
      "Pupil ID,Name,Subject\n1,Ana Lee,Art\n1,Ana Lee,PE\n2,Ben Diaz,Art\n3,Ben Diaz,Art",
      [...TWO, "Ben Diaz"],
    ],
    ["번호,성,이름\n1,김,하늘\n2,박,도윤", ["김 하늘", "박 도윤"]],
    ["STT,Họ đệm,Tên\n1,Trần Văn,An\n2,Lê Thị,Bình", ["Trần Văn An", "Lê Thị Bình"]],
    ["छात्र का नाम\nआरव शर्मा\nदीया पटेल", ["आरव शर्मा", "दीया पटेल"]],
    [Buffer.from("\ufeffName\r\nZoë Lee\r\n", "utf16le"), ["Zoë Lee"]],
    [encoded("Vorname;Nachname\nJörg;Weiß\nAnna;Müller", "windows-1252"), ["Jörg Weiß", "Anna Müller"]],
    [
      encoded("Фамилия;Имя\nСоколова;Мария\nПетров;Николай", "windows-1251"),
      ["Мария Соколова", "Николай Петров"],
    ],
    [
      workbookOf({
        Plan: [
          ["Week", "Topic"],
          [1, "Dice"],
        ],
        Empty: [],
        List: [["Set 3"], [], ["", "Surname", "Forename"], [1, "Lee", "Ana"], [2, "Diaz", "Ben"]],
      }),
      TWO,
    ],
  ])("file %#", async (file, names) => {
    expect(await read(file)).toEqual({ names, sure: true });
  });
});

describe("a file that could be misread is asked about, and three taps put it right", () => {
  test.each([
    ["two columns in an unknown order", "Lee,Ana\nDiaz,Ben", { columns: [1, 0] }],
    ["unknown headings", "Nr,Ættarnafn,Eiginnafn\n1,Lee,Ana\n2,Diaz,Ben", { columns: [2, 1] }],
    ["an unknown heading for surnames", "Name,Ættarnafn\nAna,Lee\nBen,Diaz", { columns: [0, 1] }],
    ["an unknown heading alone", "Nemendur\nAna Lee\nBen Diaz", { rows: { 0: false } }],
    ["a title set apart", "Busy Bees\n\nAna Lee\nBen Diaz\nCy Wu", { rows: { 0: false } }, [...TWO, "Cy Wu"]],
    ["a parent under the heading Name", "Name,Kid\nJo Lee,Ana Lee\nAl Diaz,Ben Diaz", { columns: [1] }],
    [
      "two pairs of name columns",
      "First,Last,First,Last\nJo,Lee,Ana,Lee\nAl,Paz,Ben,Diaz",
      { columns: [2, 3] },
    ],
    ["user names", "Name,Who\nalee,Ana Lee\nbdiaz,Ben Diaz", { columns: [1] }],
    ["surnames first", "Schüler\nLee Ana\nDiaz Ben", { arrangement: "surname-first" }],
    [
      "surnames first in Cyrillic",
      "Орлова Анна\nКотов Иван",
      { arrangement: "surname-first" },
      ["Анна Орлова", "Иван Котов"],
    ],
    ["two classes", "Name,Class\nAna Lee,7A\nCy Wu,7B\nBen Diaz,7A", { group: { column: 1, value: "7A" } }],
    [
      "a pupil who has left",
      "Name,Status\nAna Lee,On roll\nCy Wu,Left\nBen Diaz,On roll",
      { rows: { 2: false } },
    ],
    ["a teacher with a title", "Mrs Hall\nAna Lee\nBen Diaz", {}],
    [
      "a teacher under an unknown heading",
      "Name,Job\nDi Hall,Teacher\nAna Lee,x\nBen Diaz,x",
      { rows: { 1: false } },
    ],
    ["a pupil listed twice", "Name\nAna Lee\nBen Diaz\nAna Lee", { rows: { 3: false } }],
    ["an unknown summary", "Name,ID\nAna Lee,1\nBen Diaz,2\nTop Score,", { rows: { 3: false } }],
    ["a second table", "Name,Mark\nAna Lee,1\nBen Diaz,2\n\nHelpers\nName,Day\nCy Wu,3", {}],
    ["lists side by side", "Ana Lee\tBen Diaz\nCy Wu", {}, [...TWO, "Cy Wu"]],
    [
      "first names in pairs",
      "Ana, Ben\nCy, Di",
      { columns: [0, 1], arrangement: "apart" },
      ["Ana", "Ben", "Cy", "Di"],
    ],
    ["a pupil whose name is a heading", "Ana Lee\nChild\nBen Diaz", { rows: { 0: true } }],
    ["a first pupil called Adi", "Adi\nBen", {}, ["Adi", "Ben"]],
    ["a pupil called Adi Ho", "First,Last\nAdi,Ho\nBen,Date\nCy,", {}, ["Adi Ho", "Ben Date", "Cy"]],
    ["initials", "AJ Lee\nTJ Diaz", {}, ["AJ Lee", "TJ Diaz"]],
    ["a role with no header", "Ana,Lee,Student\nBen,Diaz,Student", {}],
    [
      "a first pupil who looks like a title",
      "Sam 2\nAna\nBen",
      { rows: { 0: true } },
      ["Sam 2", "Ana", "Ben"],
    ],
    [
      "a register sorted by its first words",
      "1,Ash Zoe\n2,Bell Al\n3,Cox Jo\n4,Day Di\n5,Eze Cy\n6,Fox Ed",
      { arrangement: "surname-first" },
      ["Zoe Ash", "Al Bell", "Jo Cox", "Di Day", "Cy Eze", "Ed Fox"],
    ],
  ])("%s", async (_name, text, corrections, names = TWO) => {
    expect((await read(text)).sure).toBe(false);
    const { guess } = await openClassFile(bytesOf(text));
    expect(readTable(guess.table, corrections).names).toEqual(names);
  });

  test.each([
    ["windows-1254", ["Gülşen Doğan", "Işıl Kılıç"]],
    ["windows-1250", ["Jiří Dvořák", "Věra Černá"]],
    ["windows-1257", ["Jānis Bērziņš", "Līga Ozola"]],
    ["windows-1252", ["Iñigo Peña", "Renè Sørensen"]],
    ["macintosh", ["Jörg Müller", "Zoë Lee"]],
  ])("names in %s", async (encoding, names) => {
    const bytes = encoded(names.join("\n"), encoding);
    expect((await read(bytes)).sure).toBe(false);
    expect((await openClassFile(bytes, encoding)).guess.names).toEqual(names);
  });

  test("a workbook with a class on each sheet", async () => {
    const file = await openClassFile(workbookOf({ A: [["Name"], ["Cy Wu"]], B: TWO.map((name) => [name]) }));
    expect(file.doubts).toEqual(["sheet"]);
    expect(readTable(file.sheets[1].table).names).toEqual(TWO);
  });
});

test.each([
  ["a header alone", "Name\n", /no names/],
  ["a huge file", "a".repeat(2_000_001), /limit is 2 MB/],
  ["a huge table", `${"a,".repeat(1000)}a${"\na".repeat(1000)}`, /1,000,000 cells/],
  ["a very wide table", "a,".repeat(2001), /2,000 columns/],
  ["a very long table", "a\n".repeat(20_001), /20,000 rows/],
  ["an old workbook", Buffer.from("d0cf11e0", "hex"), /old or locked/],
  ["UTF-32", Buffer.from("fffe0000410000006c000000", "hex"), /UTF-32LE, which cannot be read/],
  ["another kind of archive", zipSync({ "word/document.xml": bytesOf("<a/>") }), /not an Excel workbook/],
  ["half a workbook", workbookOf({ A: [["Ana"]] }).subarray(0, 200), /damaged/],
  ["an empty workbook", workbookOf({ A: [] }), /empty/],
  [
    "a workbook that unpacks to too much",
    workbookOf({ A: " ".repeat(20_000_001) }),
    /unpacked: the limit is 20 MB/,
  ],
  [
    "a workbook with a far cell",
    workbookOf({ A: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }),
    /cells/,
  ],
  ["a workbook with a far row", workbookOf({ A: '<row r="9999999999"/>' }), /cells/],
])("%s is refused, with the cause", async (_name, file, cause) => {
  await expect(read(file)).rejects.toMatchObject({ name: "Refusal", message: expect.stringMatching(cause) });
});

test("any bytes give names or a refusal", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 100 }), async (bytes) => {
      const outcome = await read(bytes).catch((error) => error);
      expect(outcome instanceof Refusal || outcome.names.length > 0).toBe(true);
    }),
  );
});
