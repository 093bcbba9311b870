import { useContext, useState } from "preact/hooks";
import type { Mode, RunOverview, Summary } from "../api";
import { counted, ms, percent, rate } from "../format";
import { Card } from "../parts/Card";
import { Choice } from "../parts/Choice";
import { PhaseName } from "../parts/PhaseName";
import { RunName } from "../parts/RunName";
import { PaletteContext } from "../phases";

const SCALES = ["milliseconds", "shares"] as const;

interface Props {
  runs: RunOverview[];
  mode: Mode;
  open: string | undefined;
  onOpen: (name: string) => void;
}

/** A stacked bar for each run, all on one scale. */
export function Overview({ runs, mode, open, onOpen }: Props) {
  const palette = useContext(PaletteContext);
  const [scale, setScale] = useState<(typeof SCALES)[number]>("milliseconds");
  const slowest = Math.max(0, ...runs.map((run) => run.summary?.total.mean ?? 0));
  const present = new Set(runs.flatMap((run) => run.summary?.phases.map((phase) => phase.name) ?? []));
  return (
    <Card
      title="Mean step"
      about={palette.names.filter((name) => present.has(name)).map((name) => <PhaseName key={name} name={name} />)}
      actions={<Choice label="Scale" options={SCALES} value={scale} onChange={setScale} />}
    >
      <div class="runs">
        {runs.map(({ name, summary, notes }) => (
          <button key={name} type="button" class="run" aria-pressed={name === open} onClick={() => onOpen(name)}>
            <span class="run-name">
              <RunName name={name} />
              {notes.length > 0 && (
                <span class="badge" title={notes.map((note) => note.message).join("\n")}>
                  {counted(notes.length, "note")}
                </span>
              )}
              {summary && (
                <small>
                  {[
                    counted(summary.total.count, "step"),
                    ...Object.keys(summary.sources).filter((source) => source !== "measured"),
                  ].join(", ")}
                </small>
              )}
            </span>
            {summary ? (
              <Breakdown summary={summary} width={scale === "shares" || !slowest ? 1 : summary.total.mean / slowest} />
            ) : (
              <span class="quiet">no {mode} steps</span>
            )}
          </button>
        ))}
        {!runs.length && <p class="quiet">No run is selected.</p>}
      </div>
    </Card>
  );
}

function Breakdown({ summary, width }: { summary: Summary; width: number }) {
  const palette = useContext(PaletteContext);
  return (
    <>
      <span class="bar" style={{ width: `${width * 100}%` }}>
        {summary.phases.map(({ name, per_step, share }) => (
          <span
            key={name}
            class="segment"
            title={`${name}: ${ms(per_step)} ms a step, ${percent(share)}`}
            style={{ width: `${share * 100}%`, background: palette.colour(name), color: palette.ink(name) }}
          >
            <span class="segment-ms">{ms(per_step)} ms</span>
            <span class="segment-share">{percent(share, 0)}</span>
          </span>
        ))}
      </span>
      <span class="run-total">
        <b>{ms(summary.total.mean)} ms</b>
        {summary.samples_per_second !== null && (
          <small>
            {rate(summary.samples_per_second)} samples/s{summary.ranks > 1 && " a rank"}
          </small>
        )}
      </span>
    </>
  );
}
