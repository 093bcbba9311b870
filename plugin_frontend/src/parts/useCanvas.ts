import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A canvas as wide as its container, drawn in CSS pixels after each render. */
export function useCanvas(height: number, draw: (pen: CanvasRenderingContext2D, width: number) => void) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(canvas.current?.clientWidth ?? 0));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !width) return;
    Object.assign(pen.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "12px Roboto, system-ui, sans-serif";
    pen.textBaseline = "middle";
    draw(pen, width);
  });
  const style = { width: "100%", height: `${height}px`, display: "block" };
  return { width, attributes: { ref: canvas, role: "img" as const, style } };
}

export function inks(dark: boolean) {
  return dark
    ? { text: "#bdbdbd", grid: "#ffffff1f", strong: "#eeeeee" }
    : { text: "#616161", grid: "#0000001a", strong: "#424242" };
}

/** Round values from `low` to `high`, about `wanted` of them. */
export function ticks(low: number, high: number, wanted: number): number[] {
  const least = (high - low) / Math.max(wanted, 1) || 1;
  const step =
    [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(least))).find((round) => round >= least) ?? least;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.max(Math.floor(high / step) - first + 1, 0) }, (_, index) => (first + index) * step);
}
