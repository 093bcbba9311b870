import { useContext } from "preact/hooks";
import { meaning, PaletteContext } from "../phases";
import { Term } from "./Hints";

export function PhaseName({ name, plain }: { name: string; plain?: boolean }) {
  const palette = useContext(PaletteContext);
  if (name === "total") return <span>total</span>;
  return (
    <span class="phase-name">
      <i style={{ background: palette.colour(name) }} />
      {plain ? name : <Term hint={meaning(name)}>{name}</Term>}
    </span>
  );
}
