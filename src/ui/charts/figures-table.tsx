import type { JSX } from "preact";
import { Scroller } from "../scroller.tsx";

/** A table whose first column names its rows. */
export interface Figures {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

export function FiguresTable({
  label,
  figures: { headings, rows },
}: {
  label: string;
  figures: Figures;
}): JSX.Element {
  return (
    <Scroller label={`Table: ${label}`} class="figures">
      <table class="data-table">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" class={column > 0 ? "number" : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map((cell, column) => (
                <td key={column} class="number">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
