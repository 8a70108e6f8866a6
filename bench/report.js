// Turns samples into rows, and rows into Markdown tables.

export const format = (value) => String(typeof value === 'number' ? Math.round(value * 10) / 10 : (value ?? ''));

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** One row from a cell's rounds. `spread` is the range of the first figure's median from round to round. */
export function summarise(rounds) {
  const samples = rounds.flat();
  const row = {};
  for (const key of new Set(samples.flatMap(Object.keys))) {
    const values = samples.filter((sample) => key in sample).map((sample) => sample[key]);
    // A median would hide a stray render, or a probe that passes only at times.
    if (key === 'renders') row[key] = Math.max(...values);
    else row[key] = typeof values[0] === 'number' ? median(values) : [...new Set(values)].join(' or ');
  }
  const [first] = Object.keys(row);
  if (rounds.length === 1 || typeof row[first] !== 'number') return row;
  const medians = rounds.map((round) => median(round.flatMap((sample) => sample[first] ?? [])));
  return { ...row, spread: `${format(Math.min(...medians))}-${format(Math.max(...medians))}` };
}

export function printTable(title, rows, keys = [...new Set(rows.flatMap(Object.keys))]) {
  const headings = keys.map((key) => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  const lines = [headings, keys.map(() => '---'), ...rows.map((row) => keys.map((key) => format(row[key])))];
  const widths = keys.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n## ${title}\n`);
  for (const line of lines) console.log(`| ${line.map((text, column) => text.padEnd(widths[column])).join(' | ')} |`);
}
