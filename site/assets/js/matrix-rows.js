// Which rows the matrix shows, and in which order.

const fold = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

export const spellingsOf = ({ id, aliases }) => [id, ...aliases].map((name) => ({ name, folded: fold(name) }));

/** Whole names come before parts of names, and in each case an id before an alias. */
function bestMatch(row, terms) {
  const whole = row.spellings.find(({ folded }) => terms.includes(folded));
  const found = whole ?? row.spellings.find(({ folded }) => terms.some((wanted) => folded.includes(wanted)));
  if (!found) return null;
  const isAlias = found !== row.spellings[0];
  return { row, rank: (whole ? 0 : 2) + isAlias, alias: isAlias ? found.name : "" };
}

function hasStatus(cells, status) {
  if (status === "everywhere") return cells.every(({ look }) => look.runs);
  if (status === "disputed") return cells.some(({ state }) => state.disputed);
  return cells.some(({ look }) => look.status === status);
}

function passes({ category, cells }, view) {
  return (
    cells.length > 0 &&
    (!view.category || category === view.category) &&
    (!view.type || cells.some(({ takesType }) => takesType)) &&
    (!view.status || hasStatus(cells, view.status)) &&
    (!view.differences || cells.some(({ look }) => look.status !== cells[0].look.status))
  );
}

/** The rows to show, each with the alias that matched. Commas separate several operators. */
export function chooseRows(rows, view) {
  const terms = view.filter.split(",").map(fold).filter(Boolean);
  const order = ({ row }) => (view.sort === "name" ? 0 : -row.breadth);
  return rows
    .filter((row) => passes(row, view))
    .map((row) => (terms.length ? bestMatch(row, terms) : { row, rank: 0, alias: "" }))
    .filter(Boolean)
    .sort((a, b) => a.rank - b.rank || order(a) - order(b) || a.row.index - b.row.index);
}
