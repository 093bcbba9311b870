// The order, colour and meaning of each phase. The colours are Okabe and Ito's and Paul Tol's, chosen
// to be told apart with colour blindness.
import { createContext } from "preact";

const STANDARD = new Map([
  ["data", { colour: "#e69f00", meaning: "Waiting for the next batch. Loading that a prefetch hides is not in it." }],
  ["transfer", { colour: "#e6d93a", meaning: "Copying the batch to the device." }],
  ["forward", { colour: "#56b4e9", meaning: "The forward pass, with the loss." }],
  ["backward", { colour: "#0072b2", meaning: "Computing the gradients." }],
  ["optimizer", { colour: "#009e73", meaning: "Updating the weights." }],
  ["communication", { colour: "#cc79a7", meaning: "Exchange between ranks that compute does not hide." }],
  ["compute", { colour: "#6f63c4", meaning: "Forward, backward and optimizer, where they cannot be told apart." }],
]);
const KNOWN = new Map([
  ["callbacks", "The trainer's callbacks, on the training thread."],
  ["checkpoint", "Saving the model."],
  ["logging", "Logging metrics."],
  ["profiler", "Starting and stopping a profiler."],
  ["validation", "Evaluating the model, outside any eval step."],
  ["compile", "Tracing and compiling the model, in some cases with its first run."],
]);
const OTHER = { colour: "#b4b9bf", meaning: "The rest of the step: time in no phase." };
const CUSTOM = ["#b84a00", "#882255", "#8fae4a", "#7fd1c3", "#aa4499", "#ee99aa", "#7a5c2e", "#3d5a80"];

export class Palette {
  readonly names: string[];
  private readonly custom: string[];

  /** Made from the phases of all runs, so that a custom phase has one colour on the whole page. */
  constructor(names: Iterable<string>) {
    const all = new Set(names);
    this.custom = [...all].filter((name) => !STANDARD.has(name) && name !== "other").sort();
    this.names = [...STANDARD.keys(), ...this.custom, "other"].filter((name) => all.has(name));
  }

  colour(name: string): string {
    if (name === "other") return OTHER.colour;
    return STANDARD.get(name)?.colour ?? CUSTOM[this.custom.indexOf(name) % CUSTOM.length] ?? OTHER.colour;
  }

  /** Black or white, whichever reads better on the phase's colour. */
  ink(name: string): string {
    const channel = (at: number) => (Number.parseInt(this.colour(name).slice(at, at + 2), 16) / 255) ** 2.2;
    return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) > 0.18 ? "#000" : "#fff";
  }
}

export const PaletteContext = createContext(new Palette([]));

export function meaning(name: string): string {
  return name === "other"
    ? OTHER.meaning
    : (STANDARD.get(name)?.meaning ?? KNOWN.get(name) ?? "A phase named by the training code.");
}
