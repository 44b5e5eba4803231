import { bench } from 'sw-bench/harness';

for (const cover of [0.5, 1, 2, 4]) {
  // The same seed gives every value the same maps.
  const report = await bench('tempo', { vs: ['expand'], matches: 40, seed: 1, param: { cover } });
  const { mean, ci95 } = report.opponents[0];
  console.log(`cover ${cover}: ${mean?.toFixed(0)} (${ci95[0].toFixed(0)} to ${ci95[1].toFixed(0)})`);
}
