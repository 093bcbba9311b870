// The replies of the routes in tb_steptime/plugin/routes.py. Durations are seconds; null is "not measured".

export const MODES = ["train", "eval", "predict"] as const;
export type Mode = (typeof MODES)[number];
export type Clock = "host" | "device";
export type StepRange = { first: number; last: number };

export interface Stats {
  count: number;
  sum: number;
  mean: number;
  median: number;
  p95: number;
  max: number;
}

export interface Loader {
  alone: { first: number; mean: number; p95: number; batches: number };
  wait: number;
  hidden: number;
  headroom: number | null;
}

export interface Summary {
  mode: Mode;
  clock: Clock;
  ranks: number;
  total: Stats;
  phases: { name: string; per_step: number; share: number; stats: Stats }[];
  samples_per_second: number | null;
  sources: Partial<Record<"measured" | "traced" | "estimated", number>>;
  left_out: Partial<Record<"warmup" | "profiled" | "partial", Stats>>;
  all_communication: number | null;
  retraces: Stats | null;
  averaged: number;
  loader: Loader | null;
}

export interface Note {
  kind: string;
  message: string;
}

export interface RunOverview {
  name: string;
  modes: Mode[];
  /** Of all modes and steps, also those that the summary leaves out. */
  phases: string[];
  has_device_clock: boolean;
  notes: Note[];
  summary: Summary | null;
}

export interface RunList {
  logdir: string;
  problems: string[];
  runs: RunOverview[];
}

export interface Series {
  first: number[];
  last: number[];
  total: number[];
  longest: number[];
  phases: { name: string; means: (number | null)[] }[];
}

export interface Epoch {
  epoch: number;
  steps: number;
  train: number | null;
  eval: number | null;
  rest: number | null;
  total: number;
}

export interface RunDetail {
  name: string;
  summary: Summary | null;
  series: Series;
  notes: Note[];
  timers: { name: string; stats: Stats }[];
  wall_time: { name: string; is_steps: boolean; seconds: number }[];
  epochs: Epoch[];
  epoch_count: number;
  setting: Record<string, unknown>;
  has_ops: boolean;
}

export interface Op {
  phase: string;
  kind: "op" | "kernel";
  name: string;
  module: string;
  count: number;
  self_seconds: number | null;
  device_seconds: number | null;
}

/** Its rows are sums over `steps` traced steps. */
export interface OpTable {
  steps: number;
  phases: string[];
  rows: Op[];
}

/** Relative, so that --path_prefix, notebooks and proxies work. */
export function route(name: string, parameters: Record<string, string | number | undefined>): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return `./${name}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}
