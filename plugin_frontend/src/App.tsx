import { useMemo, useState } from "preact/hooks";
import { type Clock, MODES, type Mode, type RunList, route } from "./api";
import { useDarkTheme } from "./host";
import { Choice } from "./parts/Choice";
import { Notice } from "./parts/Notice";
import { Palette, PaletteContext } from "./phases";
import { useLive } from "./useLive";
import { EmptyState } from "./views/EmptyState";
import { Overview } from "./views/Overview";
import { RunPicker } from "./views/RunPicker";
import { RunView } from "./views/RunView";

const CLOCKS: Clock[] = ["device", "host"];

export function App() {
  const dark = useDarkTheme();
  const [chosenMode, setMode] = useState<Mode>();
  const [fallbackMode, setFallbackMode] = useState<Mode>("train");
  const [clock, setClock] = useState<Clock>("device");
  const [hidden, setHidden] = useState<ReadonlySet<string>>(new Set());
  const [filter, setFilter] = useState("");
  const [chosenRun, setRun] = useState<string>();
  const mode = chosenMode ?? fallbackMode;
  const { data, error } = useLive<RunList>(route("runs", { mode, clock }));
  const palette = useMemo(() => new Palette(data?.runs.flatMap((run) => run.phases) ?? []), [data]);

  const failure = error && <Notice>Cannot load the runs: {error}</Notice>;
  if (!data) return <main>{failure || <p class="quiet">Reading the logs…</p>}</main>;
  if (!data.runs.length) return <EmptyState list={data} failure={failure} />;

  const modes = MODES.filter((each) => data.runs.some((run) => run.modes.includes(each)));
  if (modes[0] && modes[0] !== fallbackMode) setFallbackMode(modes[0]);
  const listed = data.runs.filter((run) => matches(run.name, filter));
  const shown = listed.filter((run) => !hidden.has(run.name));
  const open = shown.find((run) => run.name === chosenRun) ?? shown.find((run) => run.summary) ?? shown[0];
  return (
    <PaletteContext.Provider value={palette}>
      <div class="page">
        <aside>
          <Choice label="Mode" options={MODES} enabled={modes} value={mode} onChange={setMode} />
          {data.runs.some((run) => run.has_device_clock) && (
            <Choice
              label="Clock"
              hint="Device: a phase ends when the work that it queued is done. Host: when Python moves on."
              options={CLOCKS}
              value={clock}
              onChange={setClock}
            />
          )}
          <RunPicker runs={listed} hidden={hidden} onHidden={setHidden} filter={filter} onFilter={setFilter} />
        </aside>
        <main>
          {failure}
          {data.problems.map((problem) => (
            <Notice key={problem}>{problem}</Notice>
          ))}
          <Overview runs={shown} mode={mode} open={open?.name} onOpen={setRun} />
          {open && <RunView key={`${mode}/${open.name}`} name={open.name} mode={mode} clock={clock} dark={dark} />}
        </main>
      </div>
    </PaletteContext.Provider>
  );
}

/** A regular expression, as in TensorBoard's own filters. Plain text matches too, such as `lr=0.1 (b)`. */
function matches(name: string, filter: string): boolean {
  if (name.toLowerCase().includes(filter.toLowerCase())) return true;
  try {
    return new RegExp(filter, "i").test(name);
  } catch {
    return false;
  }
}
