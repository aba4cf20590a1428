/** Characters kept before the first match, so that it is in view on one line. */
const LEAD = 32;

/** One line of text with the query's words marked in it. */
export function Snippet({ text, query }: { text: string; query: string }) {
  const line = text.replace(/\s+/g, " ");
  const words = query.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const sought = [words.join(" "), ...words.toSorted((a, b) => b.length - a.length)];
  const [before = "", ...rest] = line.split(new RegExp(`(${sought.join("|")})`, "iu"));
  if (rest.length === 0) return line;
  const lead = [...before];
  return (
    <>
      {lead.length > LEAD && "…"}
      {lead.slice(-LEAD).join("")}
      {rest.map((piece, at) =>
        at % 2 === 1 ? (
          piece
        ) : (
          // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of one line never move
          <mark key={at} className="rounded-xs bg-accent/20 text-text">
            {piece}
          </mark>
        ),
      )}
    </>
  );
}
