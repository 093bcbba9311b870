import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  about?: ComponentChildren;
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

export function Card({ title, about, actions, wide, children }: Props) {
  return (
    <section class={wide ? "card wide" : "card"} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <span class="quiet">{about}</span>
        {actions}
      </header>
      {children}
    </section>
  );
}
