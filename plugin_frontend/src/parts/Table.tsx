import type { ComponentChildren } from "preact";

export type Column = string | { title: string; hint: string };

interface Props {
  columns: Column[];
  rows: ComponentChildren[][];
  footer?: ComponentChildren[];
}

/** The first cell of a row names it, and the others are numbers. */
export function Table({ columns, rows, footer }: Props) {
  const heads = columns.map((column) => (typeof column === "string" ? { title: column, hint: undefined } : column));
  const line = ([name, ...cells]: ComponentChildren[], key: number) => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {cells.map((cell, index) => (
        <td key={heads[index + 1]?.title}>{cell}</td>
      ))}
    </tr>
  );
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {heads.map(({ title, hint }) => (
              <th key={title} scope="col" title={hint}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(line)}</tbody>
        {footer && <tfoot>{line(footer, 0)}</tfoot>}
      </table>
    </div>
  );
}
