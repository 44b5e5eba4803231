const PLAYERS: Record<string, number> = { null: 0, red: 1, green: 1, blue: 2, yellow: 3, cyan: 4 };

/** Each recorded state as `owner:count` by planet. It shares no code with the viewer, which it is a check on. */
export function recordedStates(text: string): string[][] {
  const rows = text.split('\n').map((line) => line.trim().split(' '));
  if (rows[0].length === 1 && rows[0][0] !== '...') {
    const map = rows.slice(1, 1 + Number(rows[0][0])).map((row) => `${row[5]}:${row[4]}`);
    const readings = rows.filter((row) => row[1] === 'PLANETS');
    return [
      map,
      ...readings.map((row) => map.map((_, id) => `${row[3 + 2 * id]}:${Math.floor(Number(row[2 + 2 * id]))}`)),
    ];
  }
  const states: string[][] = [];
  for (const [index, row] of rows.entries()) {
    if (row[0] !== 'P') continue;
    if (rows[index - 1][0] !== 'P') states.push([]);
    states[states.length - 1].push(`${PLAYERS[row[6]]}:${row[5]}`);
  }
  return states;
}
