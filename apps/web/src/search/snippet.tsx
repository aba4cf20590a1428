/** Characters kept before the match, so that it is in view on one line. */
const LEAD = 32;

/** One line of text with the query marked in it. */
export function Snippet({ text, query }: { text: string; query: string }) {
  const flat = (words: string) => words.replace(/\s+/g, " ");
  const line = flat(text);
  const found = new RegExp(flat(query).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "iu").exec(line);
  if (!found) return line;
  const lead = [...line.slice(0, found.index)];
  return (
    <>
      {lead.length > LEAD && "…"}
      {lead.slice(-LEAD).join("")}
      <mark className="rounded-xs bg-accent/20 text-text">{found[0]}</mark>
      {line.slice(found.index + found[0].length)}
    </>
  );
}
