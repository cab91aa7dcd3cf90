/** The shells that read POSIX syntax, and take a script as a file or after `-c`. */
export const SHELLS: readonly string[] = ['sh', 'dash', 'ash', 'bash', 'zsh', 'ksh'];

/** Those of them that lack bash's syntax. */
export const PLAIN_SHELLS: readonly string[] = ['sh', 'dash', 'ash'];
