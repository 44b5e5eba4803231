import { formatRuns } from '../../../analysis/terminal/runs.ts';
import { listRuns } from '../../studies/list-runs.ts';
import { notify } from '../notify.ts';
import type { JsonOption } from '../options.ts';

export async function runs({ results, json }: JsonOption & { readonly results: string }): Promise<void> {
  const listed = await listRuns({ results, onNotice: notify });
  console.log(json ? JSON.stringify({ runs: listed }) : formatRuns(listed, results));
}
