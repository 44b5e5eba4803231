/** A Space War program in shell: `look` runs after each answer, with the number of looks so far in $looks. */
export function poller(look = '', { before = '', status = 'echo STATUS' } = {}) {
  return `#!/bin/sh
${before}
read -r count
while [ "$count" -gt 0 ]; do read -r planet; count=$((count - 1)); done
looks=0
while ${status}; do
  while read -r word rest || exit; [ "$word" != PLANETS ]; do :; done
  looks=$((looks + 1))
  ${look}
done
`;
}

/** A Batalja program in shell: `turn` runs before each E. */
export function turnTaker(turn = '', before = '') {
  return `#!/bin/sh
${before}
turns=0
while read -r word rest; do
  [ "$word" = S ] || continue
  turns=$((turns + 1))
  ${turn}
  echo E
done
`;
}

export const VIRTUAL = '{ "clock": "virtual" }';

/** The files of a bot's folder that declares the virtual clock. */
export function program(name, run, others = {}) {
  return Object.fromEntries(
    Object.entries({ 'run.sh': run, 'sw-bench.json': VIRTUAL, ...others }).map(([path, text]) => [
      `${name}/${path}`,
      text,
    ]),
  );
}
