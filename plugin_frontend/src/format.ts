export const NOT_MEASURED = "not measured";

export function number(value: number, decimals = 0): string {
  return value.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** Milliseconds with no unit, for a column that names it. */
export function ms(seconds: number): string {
  return number(seconds * 1e3, seconds < 1e-3 ? 3 : 2);
}

export function duration(seconds: number): string {
  if (seconds < 1) return `${ms(seconds)} ms`;
  if (seconds < 120) return `${number(seconds, 2)} s`;
  return seconds < 7200 ? `${number(seconds / 60, 1)} min` : `${number(seconds / 3600, 1)} h`;
}

export function percent(share: number, decimals = 1): string {
  return `${number(share * 100, decimals)}%`;
}

export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function rate(perSecond: number): string {
  return number(perSecond, perSecond >= 100 ? 0 : 2);
}
