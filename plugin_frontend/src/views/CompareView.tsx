import { useContext } from "preact/hooks";
import type { Comparison, ListedRun, Side } from "../api";
import { duration, NOT_MEASURED, number, rate, settingValue, signed } from "../format";
import { BarPair, ChangeBar, Legend, type Parts } from "../parts/Bar";
import { Card } from "../parts/Card";
import { Term } from "../parts/Hints";
import { Notice } from "../parts/Notice";
import { PhaseName } from "../parts/PhaseName";
import { Select } from "../parts/Select";
import { type Column, millis, TableCard, text } from "../parts/Table";
import { PaletteContext } from "../phases";
import { useNavigation } from "../place";
import { IS_REPORT } from "../source";
import { useLive } from "../useLive";

export function CompareView({ runs, open }: { runs: ListedRun[]; open: ListedRun }) {
  const { place, go, about } = useNavigation();
  const names = runs.filter((run) => run.summary).map((run) => run.name);
  const parents = names.map((name) => name.slice(0, name.lastIndexOf("/") + 1));
  const folders = new Set(parents.filter((parent, at) => parent && parents.indexOf(parent) !== at && !IS_REPORT));
  const options = [...names, ...folders];
  const pick = (name: string | undefined) => options.find((option) => option === name);
  const baseline = pick(place.baseline) ?? pick(open.name) ?? names[0];
  const candidate =
    pick(place.candidate) ?? names[names.indexOf(baseline ?? "") + 1] ?? names.find((name) => name !== baseline);
  const asked = baseline && candidate ? { ...about, run: undefined, rank: undefined, baseline, candidate } : undefined;
  const { data, error } = useLive<Comparison>("compare", asked);
  if (!baseline || !candidate) {
    return (
      <Card title="Compare" about={`It takes two runs with ${place.mode} steps: one before a change, and one after.`} />
    );
  }
  return (
    <div class="cards">
      <div class="sides wide">
        <Select
          label="Baseline"
          options={options}
          value={baseline}
          onChange={(own) => go({ baseline: own, candidate })}
        />
        <button type="button" class="link" onClick={() => go({ baseline: candidate, candidate: baseline })}>
          ⇄ Swap
        </button>
        <Select
          label="Candidate"
          options={options}
          value={candidate}
          onChange={(own) => go({ baseline, candidate: own })}
        />
        {folders.size > 0 && <span class="quiet">A folder stands for the repeats in it.</span>}
      </div>
      {error && <Notice>Cannot compare these: {error}</Notice>}
      {data && <Verdict result={data} />}
      {data && <Changes result={data} />}
      {data && <Sides result={data} />}
      {data && <Settings result={data} />}
    </div>
  );
}

function clocks({ baseline, candidate }: Comparison): string {
  if (baseline.clock === candidate.clock) return `On the ${baseline.clock} clock, without warm-up.`;
  return `The baseline is on the ${baseline.clock} clock and the candidate on the ${candidate.clock} clock, without warm-up.`;
}

function Verdict({ result }: { result: Comparison }) {
  const { verdict, ratio, interval, per_sample: perSample } = result;
  const order = useContext(PaletteContext).names;
  const phases = [...result.phases].sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const parts = (side: "baseline" | "candidate"): Parts => phases.map((phase) => [phase.name, phase[side]]);
  const times = (value: number) => number(value, 3);
  return (
    <Card title="Verdict" about={<Legend names={phases.map((phase) => phase.name)} />} wide>
      <div class="verdict">
        <div>
          <b class={verdict}>{verdict}</b>
          {ratio !== null && interval && (
            <Term hint={`The candidate's mean step over the baseline's, with its 95% interval. ${clocks(result)}`}>
              {times(ratio)}× the time ({times(interval[0])} to {times(interval[1])})
            </Term>
          )}
          <p>{result.reason}</p>
          {perSample && (
            <p>
              The batch sizes differ. By samples per second it is <b>{perSample.verdict}</b>:{" "}
              {times(1 / perSample.ratio)}× ({times(1 / perSample.interval[1])} to {times(1 / perSample.interval[0])}).
            </p>
          )}
          <p class="quiet">{result.basis}</p>
        </div>
        {ratio !== null && interval && <Interval ratio={ratio} interval={interval} margin={result.margin} />}
      </div>
      <BarPair
        bars={[
          ["baseline", parts("baseline")],
          ["candidate", parts("candidate")],
        ]}
        basis={clocks(result)}
      />
    </Card>
  );
}

function Interval({ ratio, interval, margin }: { ratio: number; interval: [number, number]; margin: number }) {
  const reach = Math.max(...[...interval, (1 + margin) ** 2].map((value) => Math.abs(Math.log(value)))) * 1.15;
  const x = (value: number) => 170 + (Math.log(value) / reach) * 160;
  return (
    <svg
      viewBox="0 0 340 64"
      width="340"
      height="64"
      role="img"
      aria-label="The ratio and its interval, against the margin"
    >
      <rect class="margin" x={x(1 / (1 + margin))} width={x(1 + margin) - x(1 / (1 + margin))} y="4" height="36" />
      <path class="rule" d="M10 22H330M170 4V40" />
      <path class="whisker" d={`M${x(interval[0])} 14v16m0 -8H${x(interval[1])}m0 -8v16`} />
      <circle cx={x(ratio)} cy="22" r="4" />
      <text x="10" y="56">
        ← faster
      </text>
      <text x="170" y="56" text-anchor="middle">
        same, ±{number(margin * 100)}%
      </text>
      <text x="330" y="56" text-anchor="end">
        slower →
      </text>
    </svg>
  );
}

function Changes({ result }: { result: Comparison }) {
  type Row = Comparison["phases"][number];
  const scale = Math.max(0, ...result.phases.map((row) => Math.abs(row.change ?? 0)));
  const change = millis<Row>(
    "Change (ms)",
    "The candidate less the baseline. The changes add up to the step's.",
    (row) => row.change,
  );
  const columns: Column<Row>[] = [
    text<Row>(
      "Phase",
      (row) => row.name,
      (row) => <PhaseName name={row.name} />,
    ),
    millis<Row>("Baseline (ms)", "Its time in a mean step of the baseline.", (row) => row.baseline),
    millis<Row>("Candidate (ms)", "Its time in a mean step of the candidate.", (row) => row.candidate),
    { ...change, show: (row) => (row.change === null ? NOT_MEASURED : signed(row.change)) },
    {
      title: "Less or more",
      look: "picture",
      show: (row) => <ChangeBar name={row.name} change={row.change ?? 0} scale={scale} />,
    },
  ];
  return (
    <TableCard
      title="Change in each phase"
      about="the largest first"
      columns={columns}
      rows={result.phases}
      basis={clocks(result)}
      wide
    />
  );
}

const FIGURES: [keyof Side, string, (value: number) => string, string][] = [
  ["runs", "Runs", number, "With three or more a side, the interval covers the noise from run to run."],
  ["steps", "Steady steps", number, "Those of all runs, without warm-up."],
  ["mean", "Mean step", duration, "It decides when training ends, so the verdict goes by it."],
  ["median", "Median step", duration, "Half of the steps took less."],
  ["p95", "p95", duration, "95% of the steps took less."],
  ["samples_per_second", "Samples a second", rate, "The mean batch over the mean step."],
  ["epoch_seconds", "An epoch", duration, "The median of the whole epochs, with validation and checkpoints."],
];

function Sides({ result }: { result: Comparison }) {
  type Row = (typeof FIGURES)[number];
  const side = (title: string, own: Side): Column<Row> => ({
    title,
    value: ([key]) => own[key],
    show: ([key, , show]) => (own[key] === null ? NOT_MEASURED : show(Number(own[key]))),
  });
  const name = text<Row>(
    "Figure",
    (row) => row[1],
    ([, title, , hint]) => <Term hint={`${hint} ${clocks(result)}`}>{title}</Term>,
  );
  const rows = FIGURES.filter(([key]) => result.baseline[key] !== null || result.candidate[key] !== null);
  return (
    <TableCard
      title="The two sides"
      columns={[name, side("Baseline", result.baseline), side("Candidate", result.candidate)]}
      rows={rows}
    />
  );
}

function Settings({ result: { settings } }: { result: Comparison }) {
  if (!settings.length) return <Card title="Settings that differ" about="none of those recorded" />;
  type Row = Comparison["settings"][number];
  const shown = (value: unknown) => (value === null ? "not set" : settingValue(value));
  const columns = [
    text<Row>("Setting", (row) => row.key),
    text<Row>("Baseline", (row) => shown(row.baseline)),
    text<Row>("Candidate", (row) => shown(row.candidate)),
  ];
  return <TableCard title="Settings that differ" columns={columns} rows={settings} />;
}
