import { useState } from "preact/hooks";
import { type Mode, type Op, type OpTable, route } from "../api";
import { counted, ms, number } from "../format";
import { Card } from "../parts/Card";
import { Choice } from "../parts/Choice";
import { Notice } from "../parts/Notice";
import { useLive } from "../useLive";

const PAGE = 100;
type Key = "name" | "module" | "count" | "self_seconds" | "device_seconds";
const COLUMNS: { key: Key; title: string; hint?: string }[] = [
  { key: "name", title: "Name" },
  { key: "module", title: "Layer or module" },
  { key: "count", title: "Calls a step" },
  { key: "self_seconds", title: "Self (ms)", hint: "A step's time on the host, less the ops that it called." },
  { key: "device_seconds", title: "Device (ms)", hint: "A step's time in the kernel, or in the op's own kernels." },
];

/** The ops and kernels of the traced steps, a phase at a time. */
export function OpsCard({ run, mode }: { run: string; mode: Mode }) {
  const { data, error } = useLive<OpTable | null>(route("ops", { run, mode }));
  const [chosenPhase, setPhase] = useState<string>();
  const [chosenKind, setKind] = useState<"ops" | "kernels">("ops");
  const [sort, setSort] = useState<{ key: Key; down: boolean }>();
  const [limit, setLimit] = useState(PAGE);
  if (!data) return error ? <Notice>Cannot load the ops: {error}</Notice> : null;

  const phase = chosenPhase && data.phases.includes(chosenPhase) ? chosenPhase : (data.rows[0]?.phase ?? "");
  const inPhase = data.rows.filter((op) => op.phase === phase);
  const kinds = (["ops", "kernels"] as const).filter((each) => inPhase.some((op) => `${op.kind}s` === each));
  const kind = kinds.includes(chosenKind) ? chosenKind : (kinds[0] ?? "ops");
  const rows = inPhase.filter((op) => `${op.kind}s` === kind);
  const columns = COLUMNS.filter(({ key }) => rows.some((op) => op[key] !== null && op[key] !== ""));
  const order = sort && columns.some(({ key }) => key === sort.key) ? sort : { key: columns.at(-1)?.key, down: true };
  const by = order.key ?? "name";
  rows.sort((a, b) => compare(a[by], b[by]) * (order.down ? -1 : 1));

  const cell = (op: Op, key: Key) => {
    const value = op[key];
    if (typeof value !== "number") return value ?? "–";
    const each = value / data.steps;
    return key === "count" ? number(each, Number.isInteger(each) ? 0 : 1) : ms(each);
  };
  const isText = (key: Key) => key === "name" || key === "module";
  return (
    <Card
      title="Ops"
      about={`from ${counted(data.steps, "traced step")}; ops that run side by side each count in full`}
      actions={
        <>
          <Choice label="Phase" options={data.phases} value={phase} onChange={setPhase} />
          {data.rows.some((op) => op.kind === "kernel") && (
            <Choice label="Kind" options={["ops", "kernels"]} enabled={kinds} value={kind} onChange={setKind} />
          )}
        </>
      }
      wide
    >
      <div class="scrolls">
        <table class="ops">
          <thead>
            <tr>
              {columns.map(({ key, title, hint }) => (
                <th
                  key={key}
                  scope="col"
                  class={isText(key) ? "text" : "figure"}
                  title={hint}
                  aria-sort={key === by ? (order.down ? "descending" : "ascending") : undefined}
                >
                  <button type="button" onClick={() => setSort({ key, down: key === by ? !order.down : !isText(key) })}>
                    {title}
                    {key === by && (order.down ? " ▼" : " ▲")}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, limit).map((op) => (
              <tr key={`${op.name}\n${op.module}`}>
                {columns.map(({ key }) => (
                  <td key={key} class={isText(key) ? "text" : undefined} title={isText(key) ? op[key] : undefined}>
                    {cell(op, key)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length > limit && (
          <button type="button" class="link" onClick={() => setLimit(rows.length)}>
            Show all {number(rows.length)}
          </button>
        )}
      </div>
    </Card>
  );
}

function compare(a: Op[Key], b: Op[Key]): number {
  return typeof a === "string" && typeof b === "string" ? a.localeCompare(b) : Number(a ?? -1) - Number(b ?? -1);
}
