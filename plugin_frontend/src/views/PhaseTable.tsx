import type { Stats, StepRange, Summary } from "../api";
import { counted, duration, ms, NOT_MEASURED, number, percent } from "../format";
import { Card } from "../parts/Card";
import { PhaseName } from "../parts/PhaseName";
import { Table } from "../parts/Table";

const COLUMNS = [
  "Phase",
  { title: "Share", hint: "Its part of the time of all steps." },
  { title: "Mean (ms)", hint: "Over the steps in which the phase ran." },
  { title: "Median (ms)", hint: "Half of those steps took less." },
  { title: "p95 (ms)", hint: "95% of those steps took less." },
  "Max (ms)",
  { title: "Steps", hint: "The steps in which the phase ran." },
];

const REASONS: Record<string, string> = {
  warmup: "as warm-up, for compiling the model",
  profiled: "because a profiler was running",
  partial: "because the trace holds only a part",
};

export function PhaseTable({ summary, range }: { summary: Summary; range: StepRange | undefined }) {
  const cells = (share: number, stats: Stats) => [
    percent(share),
    ...[stats.mean, stats.median, stats.p95, stats.max].map(ms),
    number(stats.count),
  ];
  const about = [
    range ? `${summary.mode} steps ${number(range.first)} to ${number(range.last)}` : `all ${summary.mode} steps`,
    summary.ranks > 1 && `${summary.ranks} ranks pooled`,
    `${Object.keys(summary.sources).join(" and ")} on the ${summary.clock} clock`,
  ];
  const exposed = summary.phases.find((phase) => phase.name === "communication")?.per_step ?? 0;
  const absent = absentPhases(summary);
  return (
    <Card title="Phases" about={about.filter(Boolean).join(", ")} wide>
      <Table
        columns={COLUMNS}
        rows={summary.phases.map(({ name, share, stats }) => [
          <PhaseName key={name} name={name} />,
          ...cells(share, stats),
        ])}
        footer={["total", ...cells(1, summary.total)]}
      />
      {absent.length > 0 && (
        <p class="quiet">
          {absent.join(", ")}: {NOT_MEASURED}. Any such time is part of “other”.
        </p>
      )}
      {summary.sources.estimated && (
        <p class="quiet">
          Forward, backward and optimizer are estimates: each step’s measured compute was split by the shares in a
          profiler sample. What could not be split remains as compute.
        </p>
      )}
      {summary.all_communication !== null && (
        <p class="quiet">
          Communication ran for {duration(summary.all_communication)} a step, of which {duration(exposed)} was not
          hidden by compute.
        </p>
      )}
      {Object.entries(summary.left_out).map(([reason, stats]) => (
        <p key={reason} class="quiet">
          Left out {REASONS[reason]}: {counted(stats.count, "step")}, {duration(stats.sum)}.
        </p>
      ))}
      {summary.averaged > 0 && (
        <p class="quiet">{number(summary.averaged)} steps ran several at a time. Each shows the mean of its group.</p>
      )}
      {summary.retraces && (
        <p class="quiet">
          The model was compiled again in {counted(summary.retraces.count, "step")}, {duration(summary.retraces.sum)}.
        </p>
      )}
    </Card>
  );
}

/** The phases that a reader would look for in this mode, and must not take to be zero. */
function absentPhases({ mode, phases }: Summary): string[] {
  const measured = new Set(phases.map((phase) => phase.name));
  const work = mode === "train" ? ["forward", "backward", "optimizer"] : ["forward"];
  return ["data", ...(measured.has("compute") ? [] : work)].filter((name) => !measured.has(name));
}
