import type { Memory } from "../../api";
import { bytes, duration } from "../../format";
import { useNavigation } from "../../navigation";
import { Card } from "../../parts/Card";
import { Term } from "../../parts/Hints";
import { inks, ticks, useCanvas } from "../../parts/useCanvas";

const CURVES: Record<string, { title: string; hint: string; colour: string; dash: number[] }> = {
  process: {
    title: "━ process",
    hint: "Its resident memory, without the loader's workers.",
    colour: "#56b4e9",
    dash: [],
  },
  device: { title: "╍ device", hint: "What PyTorch's tensors held at that moment.", colour: "#009e73", dash: [7, 3] },
  device_peak: {
    title: "┉ device peak",
    hint: "The most that they had held until then.",
    colour: "#e69f00",
    dash: [2, 3],
  },
};
const [HEIGHT, LEFT, BOTTOM] = [170, 64, 22];

export function MemoryCard({ memory: { seconds, curves, rank }, several }: { memory: Memory; several: boolean }) {
  const { dark } = useNavigation();
  const shown = Object.entries(CURVES).flatMap(([name, look]) =>
    curves[name] ? [{ name, ...look, values: curves[name] }] : [],
  );
  const most = (values: (number | null)[]) => Math.max(1, ...values.map((value) => value ?? 0));
  const [top, end] = [most(shown.flatMap((curve) => curve.values)) * 1.1, Math.max(...seconds, 1e-3)];
  const { attributes } = useCanvas(HEIGHT, (pen, width) => {
    const x = (time: number) => LEFT + (Math.max(time, 0) / end) * (width - LEFT - 28);
    const y = (value: number) => 6 + (1 - value / top) * (HEIGHT - BOTTOM - 6);
    pen.textAlign = "right";
    for (const value of ticks(0, top, 4)) {
      pen.fillStyle = inks(dark).grid;
      pen.fillRect(LEFT, Math.round(y(value)), x(end) - LEFT, 1);
      pen.fillStyle = inks(dark).text;
      pen.fillText(bytes(value), LEFT - 8, y(value));
    }
    pen.textAlign = "center";
    for (const time of [0, end / 2, end]) pen.fillText(time ? duration(time) : "0", x(time), HEIGHT - 8);
    pen.lineWidth = 2;
    for (const { values, colour, dash } of shown) {
      pen.strokeStyle = pen.fillStyle = colour;
      pen.setLineDash(dash);
      pen.beginPath();
      values.forEach((value, at) => {
        if (value === null) return;
        pen.lineTo(x(seconds[at] ?? 0), y(value));
        if (values.length < 20) pen.fillRect(x(seconds[at] ?? 0) - 2, y(value) - 2, 4, 4);
      });
      pen.stroke();
    }
  });
  const csv = () => [
    ["seconds", ...shown.map(({ name }) => `${name} (bytes)`)],
    ...seconds.map((time, at) => [time, ...shown.map(({ values }) => values[at])]),
  ];
  const legend = shown.map(({ name, title, hint, values }) => (
    <Term key={name} hint={`${hint} Sampled every few seconds.`}>{`${title}, at most ${bytes(most(values))}`}</Term>
  ));
  return (
    <Card title="Memory" about={[several && <span key="rank">rank {rank}</span>, legend]} csv={csv}>
      <canvas {...attributes} aria-label="Memory over the run's time" />
    </Card>
  );
}
