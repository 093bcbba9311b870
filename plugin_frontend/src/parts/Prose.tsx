/** Text in which backticks set off code. It never becomes markup of any other kind. */
export function Prose({ text }: { text: string }) {
  return text.split("`").map((part, index) => (index % 2 ? <code key={`${index}`}>{part}</code> : part));
}
