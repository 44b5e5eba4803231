import { execa } from 'execa';

// The command line's tests run the built kit, as users do.
export default async function buildFirst() {
  await execa('npm', ['run', '-s', 'build'], { stdio: 'inherit' });
}
