import { strToU8, zipSync } from "fflate";

const letterOf = (column) =>
  column < 0 ? "" : letterOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));

function cellOf(value, place) {
  if (value === "") return "";
  return typeof value === "number"
    ? `<c r="${place}"><v>${value}</v></c>`
    : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

const rowOf = (cells, index) =>
  `<row r="${index + 1}">${cells.map((value, column) => cellOf(value, letterOf(column) + (index + 1))).join("")}</row>`;

/** The bytes of an .xlsx file. Each named sheet is rows of cells, or else the XML of its rows. */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, index) => `<Relationship Id="s${index}" Type="${type}/worksheet" Target="worksheets/sheet${index}.xml"/>`)}</Relationships>`,
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowOf).join("");
    files[`xl/worksheets/sheet${index}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
