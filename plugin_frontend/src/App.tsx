import { useMemo, useState } from "preact/hooks";
import { type ListedRun, MODES, type Mode, type RunList } from "./api";
import { useDarkTheme } from "./host";
import { NavigationContext, useAddress, useNavigation } from "./navigation";
import { Hints } from "./parts/Hints";
import { Notice } from "./parts/Notice";
import { Palette, PaletteContext } from "./phases";
import { useLive } from "./useLive";
import { CompareView } from "./views/CompareView";
import { EmptyState } from "./views/EmptyState";
import { OpsCard } from "./views/OpsCard";
import { hiddenRuns, matches } from "./views/RunPicker";
import { RunsCard } from "./views/RunsCard";
import { RanksView } from "./views/ranks/RanksView";
import { RunView } from "./views/run/RunView";
import { Sidebar } from "./views/Sidebar";
import { StepView } from "./views/step/StepView";
import { ViewBar } from "./views/ViewBar";

export function App() {
  const dark = useDarkTheme();
  const [given, go] = useAddress();
  const [fallbackMode, setFallbackMode] = useState<Mode>("train");
  const mode = given.mode ?? fallbackMode;
  const reading = { mode, clock: given.clock, warmup: given.warmup };
  const { data, error } = useLive<RunList>("runs", reading);
  const names = [...new Set(data?.runs.flatMap((run) => run.phases))];
  const palette = useMemo(() => new Palette(names), [JSON.stringify(names)]);

  const failure = error && <Notice>Cannot load the runs: {error}</Notice>;
  if (!data) return <main>{failure || <p class="quiet">Reading the logs…</p>}</main>;
  if (!data.runs.length) return <EmptyState list={data} failure={failure} />;

  const modes = MODES.filter((each) => data.runs.some((run) => run.modes.includes(each)));
  if (modes[0] && modes[0] !== fallbackMode) setFallbackMode(modes[0]);
  const listed = data.runs.filter((run) => matches(run.name, given.filter ?? ""));
  const hidden = hiddenRuns(given);
  const shown = listed.filter((run) => !hidden.has(run.name));
  const open = shown.find((run) => run.name === given.run) ?? shown.find((run) => run.summary) ?? shown[0];
  const isOther = open?.name !== (given.run ?? open?.name);
  const viewState = { ...given, mode, ...(isOther && { first: undefined, last: undefined, rank: undefined }) };
  const navigation = {
    viewState,
    // The open run is pinned with the first change, so that a new run does not replace it under a zoom.
    go: (change: typeof given) => go({ ...viewState, mode: given.mode, run: open?.name, ...change }),
    about: { run: open?.name, ...reading, rank: viewState.rank },
    dark,
  };
  return (
    <PaletteContext.Provider value={palette}>
      <NavigationContext.Provider value={navigation}>
        <div class="page">
          <Sidebar modes={modes} all={data.runs} listed={listed} />
          <main>
            <h1 class="visually-hidden">Step time</h1>
            <ViewBar runs={shown} open={open} />
            {failure}
            {data.problems.map((problem) => (
              <Notice key={problem}>{problem}</Notice>
            ))}
            <View runs={shown} open={open} />
          </main>
        </div>
        <Hints />
      </NavigationContext.Provider>
    </PaletteContext.Provider>
  );
}

function View({ runs, open }: { runs: ListedRun[]; open: ListedRun | undefined }) {
  const { viewState } = useNavigation();
  const key = `${viewState.mode}/${open?.name}`;
  if (open && viewState.view === "step") return <StepView key={key} />;
  if (open && viewState.view === "compare") return <CompareView runs={runs} open={open} />;
  if (open && viewState.view === "ranks") return <RanksView key={key} run={open} />;
  if (open && viewState.view === "ops") return <OpsCard key={key} />;
  return (
    <>
      <RunsCard runs={runs} open={open?.name} />
      {open && <RunView key={key} name={open.name} />}
    </>
  );
}
