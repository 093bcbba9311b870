const STAMPED = /^(.*\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3}Z_)(.+)$/;

/** The time that unique_log_dir puts first is set back, so that the eye finds the name. */
export function RunName({ name }: { name: string }) {
  const [, stamp, rest] = STAMPED.exec(name) ?? [];
  if (!stamp) return <span>{name}</span>;
  return (
    <span>
      <span class="stamp">{stamp}</span>
      <b class="stamped">{rest}</b>
    </span>
  );
}
