import type { ListedRun } from "../api";
import { useNavigation, type ViewState } from "../navigation";
import { RunName } from "../parts/RunName";

/** The unticked runs. The address stores these and not the ticked ones, so that a new run is shown by default. */
export function hiddenRuns(viewState: ViewState): Set<string> {
  return new Set(viewState.hidden?.split("\0"));
}

/** A regular expression, as in TensorBoard's own filters. Plain text matches too, such as `lr=0.1 (b)`. */
export function matches(name: string, filter: string): boolean {
  if (name.toLowerCase().includes(filter.toLowerCase())) return true;
  try {
    return new RegExp(filter, "i").test(name);
  } catch {
    return false;
  }
}

export function RunPicker({ runs }: { runs: ListedRun[] }) {
  const { viewState, go } = useNavigation();
  const hidden = hiddenRuns(viewState);
  const show = (names: string[], shown: boolean) => {
    const next = shown ? [...hidden].filter((name) => !names.includes(name)) : new Set([...hidden, ...names]);
    go({ hidden: [...next].join("\0") || undefined });
  };
  const all = runs.map((run) => run.name);
  const ticked = all.filter((name) => !hidden.has(name)).length;
  return (
    <fieldset class="picker">
      <legend>Runs</legend>
      <input
        type="search"
        placeholder="Filter runs (regex)"
        aria-label="Filter runs"
        value={viewState.filter ?? ""}
        onInput={(event) => go({ filter: event.currentTarget.value })}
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
