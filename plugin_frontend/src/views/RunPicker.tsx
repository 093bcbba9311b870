import type { RunOverview } from "../api";
import { RunName } from "../parts/RunName";

interface Props {
  runs: RunOverview[];
  /** The runs that are unticked, so that a new run shows up by itself. */
  hidden: ReadonlySet<string>;
  onHidden: (hidden: ReadonlySet<string>) => void;
  filter: string;
  onFilter: (filter: string) => void;
}

export function RunPicker({ runs, hidden, onHidden, filter, onFilter }: Props) {
  const show = (names: string[], shown: boolean) =>
    onHidden(new Set(shown ? [...hidden].filter((name) => !names.includes(name)) : [...hidden, ...names]));
  const all = runs.map((run) => run.name);
  const ticked = all.filter((name) => !hidden.has(name)).length;
  return (
    <fieldset class="picker">
      <legend>Runs</legend>
      <input
        type="search"
        placeholder="Filter runs (regex)"
        aria-label="Filter runs"
        value={filter}
        onInput={(event) => onFilter(event.currentTarget.value)}
      />
      <label class="all">
        <input
          type="checkbox"
          checked={ticked > 0 && ticked === all.length}
          indeterminate={ticked > 0 && ticked < all.length}
          onChange={() => show(all, ticked < all.length)}
        />
        All runs
      </label>
      {all.map((name) => (
        <label key={name}>
          <input type="checkbox" checked={!hidden.has(name)} onChange={() => show([name], hidden.has(name))} />
          <RunName name={name} />
        </label>
      ))}
    </fieldset>
  );
}
