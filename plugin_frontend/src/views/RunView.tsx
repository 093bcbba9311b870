import { useState } from "preact/hooks";
import { type Clock, type Mode, type RunDetail, route, type StepRange } from "../api";
import { Notice } from "../parts/Notice";
import { RunName } from "../parts/RunName";
import { useLive } from "../useLive";
import { LoaderCard } from "./LoaderCard";
import { OpsCard } from "./OpsCard";
import { PhaseTable } from "./PhaseTable";
import { Epochs, Setting, Timers, WallTime } from "./RunTables";
import { StepChart } from "./StepChart";

interface Props {
  name: string;
  mode: Mode;
  clock: Clock;
  dark: boolean;
}

/** All about one run. The chart's zoom also selects the steps of the phase table. */
export function RunView({ name, mode, clock, dark }: Props) {
  const [range, setRange] = useState<StepRange>();
  const { data: run, error } = useLive<RunDetail>(route("run", { run: name, mode, clock, ...range }));
  return (
    <>
      <h2>
        <RunName name={name} />
      </h2>
      {error && <Notice>Cannot load this run: {error}</Notice>}
      {run?.notes.map((note) => (
        <Notice key={note.message}>{note.message}</Notice>
      ))}
      {run && (
        <div class="cards">
          {(run.summary || range) && <StepChart series={run.series} range={range} onRange={setRange} dark={dark} />}
          {run.summary && <PhaseTable summary={run.summary} range={range} />}
          {run.summary?.loader && <LoaderCard loader={run.summary.loader} />}
          {!run.summary && !range && <p class="quiet wide">This run has no {mode} steps.</p>}
          {run.has_ops && <OpsCard run={name} mode={mode} />}
          <Timers run={run} />
          <WallTime run={run} />
          <Epochs run={run} />
          <Setting run={run} />
        </div>
      )}
    </>
  );
}
