// Draws a series as stacked bars. uPlot supplies the axes, the cursor and the drag.
import uPlot from "uplot";
import type { Series, StepRange } from "../api";
import { number } from "../format";
import type { Palette } from "../phases";

const HEIGHT = 260;
const WHOLE_NUMBERS = Array.from({ length: 16 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();

export interface Hover {
  index: number;
  x: number;
  onLeft: boolean;
}

interface Picture {
  series: Series;
  palette: Palette;
  dark: boolean;
  /** The seconds at the top of the scale. What is higher gets a marker. */
  top: number;
}

/** A scale that a few slow steps cannot flatten. */
export function usualTop({ total, longest }: Series): number {
  const sorted = [...total].sort((a, b) => a - b);
  const common = sorted[Math.floor((sorted.length - 1) * 0.95)] ?? 0;
  const highest = Math.max(0, ...longest);
  return common > 0 && highest > common * 2 ? common * 1.6 : highest;
}

export class StackedPlot {
  private readonly plot: uPlot;
  private readonly resizing: ResizeObserver;
  private picture?: Picture;

  constructor(holder: HTMLElement, onRange: (range?: StepRange) => void, onHover: (hover?: Hover) => void) {
    const axis = {
      stroke: () => (this.picture?.dark ? "#bdbdbd" : "#616161"),
      grid: { stroke: () => (this.picture?.dark ? "#ffffff1f" : "#0000001a"), width: 1 },
      ticks: { show: false },
      font: "12px Roboto, system-ui, sans-serif",
    };
    const options: uPlot.Options = {
      width: holder.clientWidth,
      height: HEIGHT,
      padding: [10, 24, 0, 0],
      legend: { show: false },
      scales: { x: { time: false }, y: { range: () => [0, (this.picture?.top || 1e-3) * 1.05e3] } },
      series: [{}, { paths: () => null, points: { show: false } }],
      axes: [
        { ...axis, size: 30, space: 80, incrs: WHOLE_NUMBERS, values: (_, steps) => steps.map((s) => number(s)) },
        { ...axis, size: 72, values: (_, ticks) => ticks.map((t) => `${Number(t.toPrecision(6))} ms`) },
      ],
      cursor: { y: false, points: { show: false }, drag: { setScale: false, dist: 3 }, bind: { dblclick: () => null } },
      hooks: {
        draw: [() => this.draw()],
        setCursor: [() => onHover(this.hovered())],
        setSelect: [
          (plot) => {
            const { left, width } = plot.select;
            if (width <= 0) return;
            const step = (x: number) => Math.max(0, Math.round(plot.posToVal(x, "x")));
            onRange({ first: step(left), last: step(left + width) });
            plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
          },
        ],
      },
    };
    this.plot = new uPlot(options, [[], []], holder);
    this.plot.over.addEventListener("dblclick", () => onRange(undefined));
    this.resizing = new ResizeObserver(() => this.plot.setSize({ width: holder.clientWidth, height: HEIGHT }));
    this.resizing.observe(holder);
  }

  show(picture: Picture): void {
    this.picture = picture;
    const { first, last } = picture.series;
    this.plot.setData([
      [(first[0] ?? 0) - 0.5, (last.at(-1) ?? 0) + 0.5],
      [0, picture.top],
    ]);
  }

  destroy(): void {
    this.resizing.disconnect();
    this.plot.destroy();
  }

  /** The bucket nearest to the cursor. */
  private hovered(): Hover | undefined {
    const { cursor, over } = this.plot;
    const series = this.picture?.series;
    if (!series?.first.length || cursor.left === undefined || cursor.left < 0) return undefined;
    const step = this.plot.posToVal(cursor.left, "x");
    const distances = series.first.map((first, index) => Math.max(first - step, step - (series.last[index] ?? 0)));
    const index = distances.indexOf(Math.min(...distances));
    return { index, x: over.offsetLeft + cursor.left, onLeft: cursor.left > over.clientWidth / 2 };
  }

  private draw(): void {
    if (!this.picture) return;
    const { series, palette, dark } = this.picture;
    const { ctx, bbox } = this.plot;
    const x = (step: number) => Math.round(this.plot.valToPos(step, "x", true));
    const y = (seconds: number) => Math.round(this.plot.valToPos(seconds * 1e3, "y", true));
    const ink = dark ? "#eeeeee" : "#424242";
    const unit = devicePixelRatio;
    ctx.save();
    series.first.forEach((first, index) => {
      const left = x(first - 0.5);
      const room = x((series.last[index] ?? first) + 0.5) - left;
      const width = Math.max(room > 8 * unit ? room - unit : room, 2 * unit);
      let sum = 0;
      for (const { name, means } of series.phases) {
        const bottom = Math.max(y(sum), bbox.top);
        sum += means[index] ?? 0;
        const top = Math.max(y(sum), bbox.top);
        ctx.fillStyle = palette.colour(name);
        ctx.fillRect(left, top, width, bottom - top);
      }
      const longest = series.longest[index] ?? 0;
      ctx.fillStyle = ink;
      if (y(longest) < bbox.top) {
        const middle = left + width / 2;
        ctx.beginPath();
        ctx.moveTo(middle, bbox.top - 9 * unit);
        ctx.lineTo(middle - 4 * unit, bbox.top - 2 * unit);
        ctx.lineTo(middle + 4 * unit, bbox.top - 2 * unit);
        ctx.fill();
      } else if (longest > (series.total[index] ?? 0)) {
        ctx.fillRect(left, y(longest), width, unit);
      }
    });
    ctx.restore();
  }
}
