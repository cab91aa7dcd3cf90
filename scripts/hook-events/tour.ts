/** What the driver reads from stdin: for each event, the stdout of each hook to register. Each prints only once. */
export type Outputs = Record<string, string[]>;

/** What the driver prints, after sessions in which as many events as possible fire. */
export interface Tour {
  /** Each time that an event fired, with the names of the variables that Claude Code added. */
  fired: { stdin: Record<string, unknown>; variables: string[] }[];
  /** Every request to the model. */
  toModel: string;
  /** Claude Code's own output, which a client shows to the user. */
  toUser: string;
  debugLog: string;
}
