import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Series, StepRange } from "../api";
import { ms, NOT_MEASURED, number } from "../format";
import { Card } from "../parts/Card";
import { PhaseName } from "../parts/PhaseName";
import { PaletteContext } from "../phases";
import { type Hover, StackedPlot, usualTop } from "./stackedPlot";

interface Props {
  series: Series;
  range: StepRange | undefined;
  onRange: (range: StepRange | undefined) => void;
  dark: boolean;
}

export function StepChart({ series, range, onRange, dark }: Props) {
  const palette = useContext(PaletteContext);
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<StackedPlot | null>(null);
  const [hover, setHover] = useState<Hover>();
  const [fitSpikes, setFitSpikes] = useState(false);
  const highest = Math.max(0, ...series.longest);
  const usual = usualTop(series);

  useLayoutEffect(() => {
    if (!holder.current) return;
    const made = new StackedPlot(holder.current, onRange, setHover);
    plot.current = made;
    return () => made.destroy();
  }, [onRange]);
  useLayoutEffect(() => {
    plot.current?.show({ series, palette, dark, top: fitSpikes ? highest : usual });
  }, [series, palette, dark, fitSpikes, highest, usual]);

  const pooled = series.first.some((first, index) => first !== series.last[index]);
  return (
    <Card
      title="Phases over steps"
      about={`${pooled ? "bars are means, and the line is the longest step in each; " : ""}drag to zoom`}
      actions={
        <>
          {highest > usual && (
            <label>
              <input type="checkbox" checked={fitSpikes} onChange={() => setFitSpikes(!fitSpikes)} />
              Fit the spikes (▲)
            </label>
          )}
          {range && (
            <button type="button" class="link" onClick={() => onRange(undefined)}>
              Show all steps
            </button>
          )}
        </>
      }
      wide
    >
      <div class="chart">
        <div ref={holder} role="img" aria-label="The time of each phase, stacked, over the steps" />
        {hover && <Tooltip series={series} hover={hover} />}
      </div>
    </Card>
  );
}

function Tooltip({ series, hover: { index, x, onLeft } }: { series: Series; hover: Hover }) {
  const [first, last, total, longest] = [series.first, series.last, series.total, series.longest].map((c) => c[index]);
  if (first === undefined || last === undefined || total === undefined || longest === undefined) return null;
  const shown = (seconds: number | null | undefined) => (seconds == null ? NOT_MEASURED : `${ms(seconds)} ms`);
  return (
    <div class={onLeft ? "tooltip on-left" : "tooltip"} style={{ left: `${x}px` }} role="tooltip">
      <b>{first === last ? `Step ${number(first)}` : `Mean of steps ${number(first)} to ${number(last)}`}</b>
      {series.phases.map(({ name, means }) => (
        <div key={name}>
          <PhaseName name={name} /> {shown(means[index])}
        </div>
      ))}
      <div>
        <b>total</b> {shown(total)}
      </div>
      {longest > total && (
        <div>
          <span>longest step</span> {shown(longest)}
        </div>
      )}
    </div>
  );
}
