import { useContext } from "preact/hooks";
import { ms, percent } from "../format";
import { meaning, PaletteContext } from "../phases";
import { PhaseName } from "./PhaseName";

export type Parts = [name: string, seconds: number | null | undefined][];

interface Props {
  parts: Parts;
  /** The seconds that the full width stands for. By default the bar fills it. */
  scale?: number;
  basis: string;
  thin?: boolean;
}

/** A step as its phases, side by side. */
export function Bar({ parts, scale, basis, thin }: Props) {
  const palette = useContext(PaletteContext);
  const total = sum(parts);
  return (
    <span class={thin ? "bar thin" : "bar"} style={{ width: `${scale ? (total / scale) * 100 : 100}%` }}>
      {parts.map(([name, seconds]) =>
        seconds ? (
          <span
            key={name}
            class="segment"
            data-hint={`${name}: ${ms(seconds)} ms, ${percent(seconds / total)} of the step. ${meaning(name)} ${basis}`}
            style={{ width: `${(seconds / total) * 100}%`, background: palette.colour(name), color: palette.ink(name) }}
          >
            {!thin && <span class="segment-ms">{ms(seconds)} ms</span>}
            {!thin && <span class="segment-share">{percent(seconds / total, 0)}</span>}
          </span>
        ) : null,
      )}
    </span>
  );
}

export function sum(parts: Parts): number {
  return parts.reduce((total, [, seconds]) => total + (seconds ?? 0), 0);
}

export function Legend({ names }: { names: Iterable<string> }) {
  const present = new Set(names);
  const ordered = useContext(PaletteContext).names.filter((name) => present.has(name));
  return ordered.map((name) => <PhaseName key={name} name={name} />);
}

/** Two steps on one scale. */
export function BarPair({ bars, basis }: { bars: [label: string, parts: Parts][]; basis: string }) {
  const scale = Math.max(...bars.map(([, parts]) => sum(parts)));
  return (
    <div class="pair">
      {bars.map(([label, parts]) => [
        <span key="label">{label}</span>,
        <Bar key="bar" parts={parts} scale={scale} basis={basis} />,
        <b key="total">{ms(sum(parts))} ms</b>,
      ])}
    </div>
  );
}

/** A change, to the left of the middle if it is a saving. */
export function ChangeBar({ name, change, scale }: { name: string; change: number; scale: number }) {
  const width = scale ? (Math.abs(change) / scale) * 50 : 0;
  const background = useContext(PaletteContext).colour(name);
  return (
    <span class="change">
      <i style={{ width: `${width}%`, left: `${change < 0 ? 50 - width : 50}%`, background }} />
    </span>
  );
}
