// How a finding, or a row for a phase or a gap, leads to its lines of code.

import { UNZOOMED, type ViewState } from "../../address";
import type { Causes, PhaseCauses } from "../../api";
import { percent } from "../../format";
import { type Navigation, useNavigation } from "../../navigation";
import { reveal } from "../../parts/Card";
import { type Column, text } from "../../parts/Table";
import { PlaceName, placeText } from "./PlaceName";

type Named = Pick<PhaseCauses, "name" | "is_gap">;

/** A gap and a phase may have the same name, so each has its own key in the address. */
export function choose({ name, is_gap }: Named): ViewState {
  return { lines: is_gap ? undefined : name, gap: is_gap ? name : undefined, box: undefined };
}

export function chosen({ lines, gap }: ViewState): Named | undefined {
  const name = gap ?? lines;
  return name === undefined ? undefined : { name, is_gap: gap !== undefined };
}

export function find(causes: Causes | undefined, { name, is_gap }: Named): PhaseCauses | undefined {
  return causes?.phases.find((phase) => phase.name === name && phase.is_gap === is_gap);
}

export function openLines(go: Navigation["go"], phase: Named, change?: ViewState): void {
  go({ ...change, ...choose(phase), detail: "lines" });
  reveal("details");
}

/** A table's `opener`, and a column with each row's largest line. With no samples there is no such column. */
export function useOpenableRows<Row>(
  causes: Causes | undefined,
  isGap: boolean,
  nameOf: (row: Row) => string | undefined,
) {
  const { go } = useNavigation();
  const named = (row: Row) => {
    const name = nameOf(row);
    return name === undefined ? undefined : { name, is_gap: isGap };
  };
  const top = (row: Row) => {
    const phase = named(row);
    const found = phase && find(causes, phase);
    return found?.is_enough ? found.lines[0] : undefined;
  };
  const opener = (row: Row) => {
    const phase = named(row);
    // The gaps are those of the whole run, so a zoom could hide them.
    return phase && (() => openLines(go, phase, isGap ? UNZOOMED : {}));
  };
  const column: Column<Row> = text<Row>(
    "Largest line",
    (row) => ((line) => line && placeText(line))(top(row)),
    (row) => {
      const line = top(row);
      return (
        named(row) && (
          <button type="button" class="opener" aria-description={`Opens the lines of ${nameOf(row)}`}>
            {line ? <PlaceName place={line} /> : <span class="quiet">too few samples</span>}{" "}
            <span class="link">{line && percent(line.share, 0)} →</span>
          </button>
        )
      );
    },
    "The line of code with the most stack samples, and its share of this row. Click it to see the other lines and a flame graph.",
  );
  return { opener, topLine: causes?.phases.some((phase) => phase.is_gap === isGap && phase.samples) ? [column] : [] };
}
