import { Term } from "./Hints";

export type Figure = [name: string, value: string | null | undefined | false, hint: string];

/** A row of named numbers. Those with no value are left out. */
export function Figures({ figures, basis = "" }: { figures: Figure[]; basis?: string }) {
  return (
    <dl class="figures">
      {figures.map(([name, value, hint], index) =>
        value ? (
          <div key={index}>
            <dt>
              <Term hint={`${hint} ${basis}`}>{name}</Term>
            </dt>
            <dd data-hint={`${hint} ${basis}`}>{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}
