import { asParameters, type Parameters } from '../../../sdk/parameters.ts';
import { UsageError } from '../../system/errors.ts';

export const MANIFEST = 'sw-bench.json';

/** What a program declares about itself. */
export interface Manifest {
  readonly game?: string;
  readonly clock?: 'virtual';
  readonly parameters?: Parameters;
}

export function parseManifest(bytes: Buffer | undefined, origin: string): Manifest {
  if (bytes === undefined) return {};
  const refuse = (cause: string): never => {
    throw new UsageError(`${MANIFEST} in ${origin}: ${cause}`);
  };
  let declared: Record<string, unknown> = {};
  try {
    declared = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    refuse((error as Error).message);
  }
  if (declared?.constructor !== Object) refuse('expected an object, such as { "clock": "virtual" }');
  const { game, clock, parameters, ...unknown } = declared;
  for (const key of Object.keys(unknown)) refuse(`unknown key "${key}"; the keys are "game", "clock" and "parameters"`);
  if (game !== undefined && typeof game !== 'string') refuse('"game" must be the name of a game');
  if (clock !== undefined && clock !== 'virtual' && clock !== 'real') refuse('"clock" must be "virtual" or "real"');
  try {
    return {
      game: game as string | undefined,
      clock: clock === 'virtual' ? clock : undefined,
      parameters: asParameters(parameters),
    };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

export const formatManifest = (manifest: Manifest): string => `${JSON.stringify(manifest, null, 2)}\n`;
