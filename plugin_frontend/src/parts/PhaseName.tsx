import { useContext } from "preact/hooks";
import { meaning, PaletteContext } from "../phases";

export function PhaseName({ name }: { name: string }) {
  const palette = useContext(PaletteContext);
  return (
    <span class="phase-name" title={meaning(name)}>
      <i style={{ background: palette.colour(name) }} />
      {name}
    </span>
  );
}
