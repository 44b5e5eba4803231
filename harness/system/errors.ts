/** Bad usage or set-up: something that the user can mend, so it is shown without a stack trace. */
export class UsageError extends Error {}

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than this system allows',
  EMFILE: 'too many open files; raise the limit (ulimit -n) or lower -j',
  ENFILE: 'too many open files on this machine',
  EAGAIN: 'too many processes; lower -j',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'a file is in the way',
  EBUSY: 'another program has it open, or it is read-only',
  EISDIR: 'it is a folder',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8',
};

/** Why the operating system refused something, or undefined for any other error. */
export function systemCause(error: unknown): string | undefined {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return CAUSES[code ?? ''] ?? (syscall && message);
}

/** Runs `action`, and turns a refusal by the operating system into "cannot WHAT: cause". */
export function trying<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const cause = systemCause(error);
    throw cause ? new UsageError(`cannot ${what}: ${cause}`) : error;
  }
}
