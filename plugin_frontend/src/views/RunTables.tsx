// The cards that describe a whole run, whatever the mode and the zoom. Each is absent when it has no rows.
import type { RunDetail } from "../api";
import { duration, number, percent } from "../format";
import { Card } from "../parts/Card";
import { Table } from "../parts/Table";

type Props = { run: RunDetail };

export function Timers({ run }: Props) {
  if (!run.timers.length) return null;
  return (
    <Card title="Timers" about="may overlap each other and the phases" wide>
      <Table
        columns={["Timer", "Count", "Total", "Mean", "Median", "p95", "Max"]}
        rows={run.timers.map(({ name, stats }) => [
          name,
          number(stats.count),
          ...[stats.sum, stats.mean, stats.median, stats.p95, stats.max].map(duration),
        ])}
      />
    </Card>
  );
}

export function WallTime({ run }: Props) {
  const total = run.wall_time.reduce((sum, part) => sum + part.seconds, 0);
  if (!total) return null;
  return (
    <Card title="Wall time" about="the steps, and the gaps between them">
      <Table
        columns={["Part", "Time", "Share"]}
        rows={run.wall_time.map(({ name, is_steps, seconds }) => [
          is_steps ? `${name} steps` : name,
          duration(seconds),
          percent(seconds / total),
        ])}
        footer={["total", duration(total), percent(1)]}
      />
    </Card>
  );
}

export function Epochs({ run }: Props) {
  if (!run.epochs.length) return null;
  const cell = (seconds: number | null) => (seconds === null ? "–" : duration(seconds));
  const cut = run.epoch_count > run.epochs.length;
  return (
    <Card title="Epochs" about={cut && `the last ${number(run.epochs.length)} of ${number(run.epoch_count)}`}>
      <Table
        columns={[
          "Epoch",
          "Steps",
          "Train",
          "Eval",
          { title: "Rest", hint: "Outside those steps: callbacks and checkpoints at the epoch's end." },
          "Total",
        ]}
        rows={run.epochs.map((epoch) => [
          number(epoch.epoch),
          number(epoch.steps),
          ...[epoch.train, epoch.eval, epoch.rest, epoch.total].map(cell),
        ])}
      />
    </Card>
  );
}

export function Setting({ run }: Props) {
  const entries = Object.entries(run.setting);
  if (!entries.length) return null;
  return (
    <Card title="Setting" wide>
      <dl>
        {entries.map(([key, value]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{typeof value === "string" ? value || '""' : JSON.stringify(value)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
