import { useState } from "preact/hooks";
import type { Op, OpTable } from "../api";
import { counted } from "../format";
import { useNavigation } from "../navigation";
import { Card } from "../parts/Card";
import { Choice } from "../parts/Choice";
import { Notice } from "../parts/Notice";
import { type Column, count, millis, TableCard, text } from "../parts/Table";
import { useLive } from "../useLive";

/** The ops and kernels of the traced steps, a phase at a time. With a `step`, those of the trace that has it. */
export function OpsCard({ step }: { step?: number }) {
  const { viewState, go, about } = useNavigation();
  const { data, error } = useLive<OpTable | null>("ops", { run: about.run, mode: viewState.mode, step });
  const [chosenKind, setKind] = useState<"ops" | "kernels">("ops");
  const [filter, setFilter] = useState("");
  if (error) return <Notice>Cannot load the ops: {error}</Notice>;
  if (data === undefined) return null;
  if (data === null) return step === undefined ? <NoOps /> : null;

  const phase =
    viewState.phase && data.phases.includes(viewState.phase) ? viewState.phase : (data.rows[0]?.phase ?? "");
  const inPhase = data.rows.filter((op) => op.phase === phase);
  const kinds = (["ops", "kernels"] as const).filter((each) => inPhase.some((op) => `${op.kind}s` === each));
  const kind = kinds.includes(chosenKind) ? chosenKind : (kinds[0] ?? "ops");
  const all = inPhase.filter((op) => `${op.kind}s` === kind);
  const each = (sum: number | null) => (sum === null ? null : sum / data.steps);
  const onDevice = all.some((op) => op.device_seconds);
  const size = (op: Op) => (onDevice ? op.device_seconds : op.self_seconds) ?? 0;
  const largest = Math.max(...all.map(size)) || 1;
  const whole = (value: string) => <span data-hint={value.slice(0, 600)}>{value}</span>;
  const columns: Column<Op>[] = [
    text<Op>(
      "Name",
      (op) => op.name,
      (op) => whole(op.name),
    ),
    text<Op>(
      "Layer or module",
      (op) => op.module,
      (op) => whole(op.module),
    ),
    count<Op>("Calls a step", "How often it ran in a mean step.", (op) => each(op.count)),
    millis<Op>("Self (ms)", "A step's time in it on the host, less the ops that it called.", (op) =>
      each(op.self_seconds),
    ),
    millis<Op>("Device (ms)", "A step's time in the kernel, or in the op's own kernels.", (op) =>
      each(op.device_seconds),
    ),
    {
      title: onDevice ? "On the device" : "On the host",
      look: "picture",
      show: (op) => <i class="meter" style={{ width: `${(size(op) / largest) * 100}%` }} />,
    },
  ];
  return (
    <TableCard
      title="Ops"
      about={`from ${counted(data.steps, "traced step")}; ops that run side by side each count in full`}
      actions={
        <>
          <input
            type="search"
            aria-label="Filter ops"
            placeholder="Filter ops"
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
          <Choice label="Phase" options={data.phases} value={phase} onChange={(chosen) => go({ phase: chosen })} />
          {data.rows.some((op) => op.kind === "kernel") && (
            <Choice label="Kind" options={["ops", "kernels"]} enabled={kinds} value={kind} onChange={setKind} />
          )}
        </>
      }
      columns={columns.filter(({ value }) => !value || all.some((op) => (value(op) ?? "") !== ""))}
      rows={all
        .filter((op) => `${op.name} ${op.module}`.toLowerCase().includes(filter.toLowerCase()))
        .sort((a, b) => size(b) - size(a))}
      basis="Taken from a trace."
      look={step === undefined ? "ops tall" : "ops"}
      sortable
      wide
    />
  );
}

function NoOps() {
  return (
    <Card title="Ops">
      <p>
        This run has no traced steps in this mode. Trace a few while it runs with <code>profile_steps=(10, 12)</code> on
        the writer or the Keras callback, or import a trace with <code>steptime import TRACE --logdir DIR</code>.
      </p>
    </Card>
  );
}
