import type { ListedRun } from "../api";
import { RunName } from "../parts/RunName";
import { type Place, useNavigation } from "../place";

/** The runs that are unticked. Keeping those, a new run shows up by itself. */
export function hiddenRuns(place: Place): Set<string> {
  return new Set(place.hidden?.split("\0"));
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
  const { place, go } = useNavigation();
  const hidden = hiddenRuns(place);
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
        value={place.filter ?? ""}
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
