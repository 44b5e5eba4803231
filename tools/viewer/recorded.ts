const PLAYERS: Record<string, number> = { null: 0, red: 1, green: 1, blue: 2, yellow: 3, cyan: 4 };

/**
 * Each recorded state as `owner:count` by planet, less the launches of that same moment. It shares no code with the
 * viewer, which it is a check on.
 */
export function recordedStates(text: string): string[][] {
  const rows = text.split('\n').map((line) => line.trim().split(' '));
  if (rows[0].length === 1 && rows[0][0] !== '...') {
    const map = rows.slice(1, 1 + Number(rows[0][0]));
    const start = ['0', 'PLANETS', ...map.flatMap((row) => [row[4], row[5]])];
    return [start, ...rows.filter((row) => row[1] === 'PLANETS')].map((reading) => {
      const sends = rows.slice(rows.indexOf(reading) + 1).filter((row) => row[0] === reading[0] && row[1] === 'SEND');
      const sent = (id: number): number =>
        sends.reduce((sum, row) => sum + (row[3] === `${id}` ? Number(row[5]) : 0), 0);
      return map.map((_, id) => `${reading[3 + 2 * id]}:${Math.floor(Number(reading[2 + 2 * id])) - sent(id)}`);
    });
  }
  const states: string[][] = [];
  for (const [index, row] of rows.entries()) {
    if (row[0] !== 'P') continue;
    if (rows[index - 1][0] !== 'P') states.push([]);
    states[states.length - 1].push(`${PLAYERS[row[6]]}:${row[5]}`);
  }
  return states;
}
