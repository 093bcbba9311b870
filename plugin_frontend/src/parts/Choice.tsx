interface Props<T> {
  label: string;
  hint?: string;
  options: readonly T[];
  enabled?: readonly T[];
  value: T;
  onChange: (value: T) => void;
}

/** A row of buttons of which one is pressed. */
export function Choice<T extends string>({ label, hint, options, enabled = options, value, onChange }: Props<T>) {
  return (
    <fieldset class="choice" data-hint={hint}>
      <legend>{label}</legend>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          disabled={!enabled.includes(option)}
          onClick={() => onChange(option)}
        >
          {option}
        </button>
      ))}
    </fieldset>
  );
}
