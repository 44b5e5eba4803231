import { gunzipSync } from 'node:zlib';

/** Runs a `view` command in a workspace, and returns the match that its page holds. */
export async function embeddedMatch(folder, words, options) {
  const { file } = await folder.json(words, options);
  return JSON.parse(gunzipSync(Buffer.from(/class="match">(.*?)</.exec(folder.read(file))[1], 'base64')));
}
