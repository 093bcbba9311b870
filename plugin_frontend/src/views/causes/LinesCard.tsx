import { useContext, useState } from "preact/hooks";
import type { Causes, Line, PhaseCauses } from "../../api";
import { chosenSteps, counted, duration, percent } from "../../format";
import { useNavigation } from "../../navigation";
import { Card } from "../../parts/Card";
import { type Figure, Figures } from "../../parts/Figures";
import { Notice } from "../../parts/Notice";
import { PhaseName } from "../../parts/PhaseName";
import { Prose } from "../../parts/Prose";
import { type Column, count, millis, share, TableCard, text, time } from "../../parts/Table";
import { PaletteContext } from "../../phases";
import { IS_REPORT, type Parameters, route } from "../../source";
import { FlameGraph } from "./FlameGraph";
import { choose, chosen, find } from "./opening";
import { PlaceName, placeText } from "./PlaceName";

const LINES_TITLE = "Lines of code";
const BASIS = "Estimated from stack samples, on the host clock.";

/** The lines and the flame graph of one phase or gap. At first that is the longest phase. */
export function LinesCard({ causes, asked }: { causes: Causes; asked: Parameters }) {
  const { viewState } = useNavigation();
  const palette = useContext(PaletteContext);
  const [pointed, setPointed] = useState<Line>();
  const sampled = causes.phases.filter((phase) => phase.samples);
  const [longest] = [...sampled].sort((a, b) => Number(a.is_gap) - Number(b.is_gap) || b.seconds - a.seconds);
  if (!longest) {
    const why = <Prose text={causes.note || "These steps have no stack samples."} />;
    return <Card title={LINES_TITLE} about={<span>{why}</span>} wide />;
  }
  const wanted = chosen(viewState) ?? longest;
  const phase = find(causes, wanted);
  const heading = {
    title: LINES_TITLE,
    about: `${chosenSteps(asked, causes.range)}, from stack samples`,
    actions: !IS_REPORT && (
      <a class="link" href={route("speedscope", asked)} aria-label="Download these samples for speedscope" download>
        speedscope
      </a>
    ),
    wide: true,
    zooms: true,
  };
  const choices = <Choices phases={sampled} open={phase} />;
  if (!phase?.samples) {
    return (
      <Card {...heading}>
        {choices}
        <Notice>In these steps, no stack sample fell in “{wanted.name}”.</Notice>
      </Card>
    );
  }
  const colour = palette.colour(phase.is_gap ? "other" : phase.name);
  const steps = phase.is_gap || causes.steps < 2 ? undefined : causes.steps;
  const spent = (part: number) => `${duration((part * phase.seconds) / (steps ?? 1))}${steps ? " a step" : ""}`;
  return (
    <TableCard
      {...heading}
      lead={
        <>
          {choices}
          {!phase.is_enough && (
            <Notice>
              Too few samples to tell: “{phase.name}” has only {counted(phase.samples, "sample")}, so the shares below
              may be far off. More steps give more samples.
            </Notice>
          )}
          <Figures figures={figures(phase, spent(1))} />
        </>
      }
      columns={columns(phase, steps, colour)}
      rows={phase.lines}
      basis={BASIS}
      look="lines short"
      onPoint={setPointed}
    >
      <FlameGraph key={`${phase.is_gap}/${phase.name}`} phase={phase} colour={colour} marked={pointed} spent={spent} />
      {causes.note && (
        <p class="quiet">
          <Prose text={causes.note} />
        </p>
      )}
    </TableCard>
  );
}

function Choices({ phases, open }: { phases: PhaseCauses[]; open: PhaseCauses | undefined }) {
  const { go } = useNavigation();
  const order = useContext(PaletteContext).names;
  const group = (label: string, members: PhaseCauses[]) =>
    members.length > 0 && (
      <fieldset>
        <legend>{label}</legend>
        {members.map((phase) => (
          <button key={phase.name} type="button" aria-pressed={phase === open} onClick={() => go(choose(phase))}>
            {phase.is_gap ? phase.name : <PhaseName name={phase.name} plain />}
          </button>
        ))}
      </fieldset>
    );
  const inSteps = phases.filter((phase) => !phase.is_gap).sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const gaps = phases.filter((phase) => phase.is_gap);
  return (
    <div class="chips">
      {group("Phases", inSteps)}
      {group("Outside the steps", gaps)}
    </div>
  );
}

function figures({ name, samples, parts, waiting }: PhaseCauses, whole: string): Figure[] {
  return [
    ["Time", whole, `All of “${name}”, on the host clock.`],
    [
      "Stack samples",
      counted(samples, "sample"),
      "With 100 samples a share is right to about 10 points, and with 1,000 to about 3.",
    ],
    ...parts.map((part): Figure => [part.name, percent(part.share, 0), `Its part of “${name}”. ${BASIS}`]),
    [
      "Waiting for storage",
      waiting !== null && percent(waiting, 0),
      "The part of loading in which the loader did not compute, as when it waits for a disk or a network.",
    ],
  ];
}

function columns(phase: PhaseCauses, steps: number | undefined, colour: string): Column<Line>[] {
  return [
    text<Line>(
      "Line",
      placeText,
      (row) => (
        <>
          <PlaceName place={row} full />
          {row.in_worker && <span class="badge">in a worker</span>}
        </>
      ),
      "The innermost line of your own code, and the library function that it calls, if any.",
    ),
    share<Line>("Share", `Its part of “${phase.name}”.`, (row) => row.share),
    steps
      ? millis<Line>("A step (ms)", "Its time in a mean step.", (row) => row.seconds / steps)
      : time<Line>("Time", "Its time in all.", (row) => row.seconds),
    count<Line>("Samples", "The stack samples that were at this line.", (row) => row.samples),
    {
      title: phase.is_gap ? "Of the gap" : "Of the phase",
      look: "picture",
      show: (row) => <i class="meter" style={{ width: `${row.share * 100}%`, background: colour }} />,
    },
  ];
}
