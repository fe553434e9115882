/** Sorts rows into clusters, as `fmsc cluster --json` does. */
export function cluster(data: Data, settings: Settings, options?: Options & Extras): Promise<Clustering & Documents>;

/** Splits people into teams that resemble each other, as `fmsc teams --json` does. */
export function teams(data: Data, settings: TeamSettings, options?: Options & Extras): Promise<Teams & Documents>;

/** Checks whether a grouping treats protected groups differently, as `fmsc audit --json` does. */
export function audit(data: Data, settings: AuditSettings, options?: Options & Extras): Promise<Audit & Documents>;

/** Finds the fewest changes that make a grouping meet a target, as `fmsc repair --json` does. */
export function repair(data: Data, settings: RepairSettings, options?: Options): Promise<Repair>;

/** Places new rows in a project's clusters, as `fmsc assign --json` does. */
export function assign(project: Bytes, data: Data, settings?: { hold_target?: boolean }, options?: Options): Promise<Assignment>;

/** Files in any format that FMSC reads, or else one record for each row. */
export type Data = DataFile | Blob | Iterable<DataFile | Blob> | Iterable<Row>;
export type Bytes = ArrayBuffer | ArrayBufferView | Blob;
export type Row = object | null | undefined;

export interface DataFile {
  name: string;
  /** Its bytes, its text or its records. */
  data: Bytes | string | readonly Row[];
}

export interface Options {
  /** Ends the run at once. The call rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  read?: ReadOptions;
  /** Guesses no scales, choices, tick boxes or codes for no answer. */
  plain?: boolean;
}

export interface Progress {
  stage: string;
  /** From 0 to 1 within the stage. It stays 0 where the end cannot be foreseen. */
  done: number;
}

export interface Extras {
  report?: boolean | { title?: string; hide_under?: number; rows?: boolean };
  project?: boolean | { data?: boolean };
}

/** Each is present if Extras asked for it. */
export interface Documents {
  /** One printable HTML page. */
  report?: string;
  /** A .fmsc file, which the page opens. */
  project?: Uint8Array;
}

export interface ReadOptions extends FileOptions {
  /** By file name. These win over the options for every file. */
  files?: Record<string, FileOptions>;
  /** Keeps the rows that pass every condition. The others get the label 0. */
  where?: Condition[];
}

export interface FileOptions {
  delimiter?: string;
  encoding?: string;
  sheet?: string;
  /** From 1, or 0 if there is none. */
  header_line?: number;
  decimal?: "." | ",";
  date_order?: "dmy" | "mdy";
  kinds?: Record<string, "number" | "category" | "date" | "text" | "scale" | "multi" | "tick" | "words">;
  /** A scale's answers, from low to high. */
  levels?: Record<string, string[]>;
  /** Values that mean no answer, by column, and under "" for all. */
  missing?: Record<string, string[]>;
  as?: "features" | "distance" | "similarity" | "edges";
  transpose?: boolean;
  key?: string;
  row_order?: boolean;
}

export interface Condition {
  column: string;
  operator: "=" | "!=" | "<" | "<=" | ">" | ">=";
  values: string[];
}

/** The roles of columns, which every job takes. */
export interface Roles {
  protected?: Attribute[];
  /** Balances every combination of the attributes' groups. */
  crossed?: boolean;
  weight?: string;
  id?: string;
  truth?: string;
  ignore?: string[];
  describe?: string[];
  views?: View[];
  scaling?: Scaling;
  distance?: Distance;
  /** The default is 1. */
  seed?: number;
}

export interface Attribute {
  column: string;
  /** Splits numbers into bands, each starting at a cut. */
  cuts?: number[];
  /** Groups to count as one. */
  pool?: string[];
  /** Groups whose rows are not counted. */
  exempt?: string[];
}

export interface View {
  name: string;
  columns: string[];
  scaling?: Scaling;
  distance?: Distance;
  transform?: "sigmoid" | "relu";
}

export type Scaling = "balanced" | "standard" | "none" | "counts" | "shares";
export type Distance = "euclidean" | "cosine";

/** What clusters and teams may have to keep to. */
export interface Limits {
  /** Each one's rows, and so their number. */
  sizes?: number[];
  /** A list, or the text of a file of rules, such as "together: Ana, Ben". */
  rules?: Rule[] | string;
}

/** A rule lists people by name or ID, or has a column stand for many such rules. "fixed" and "wish" are only for teams. */
export interface Rule {
  kind: "together" | "apart" | "never-alone" | "fixed" | "wish";
  people?: string[];
  team?: string;
  column?: string;
  /** The one that is never to be alone in the column. */
  value?: string;
}

/** A result's `spec`. docs/cli.md explains each setting under its flag. */
export interface Settings extends Roles, Limits {
  format?: number;
  clusters?: number;
  auto_clusters?: boolean;
  /** Each group's share of each cluster is within T and 1/T times its overall share. The default is 0.8. */
  fairness?: number;
  lambda?: number;
  measure_only?: boolean;
  min_size?: number;
  max_size?: number;
  equal_sizes?: boolean;
  method?: string;
  preset?: "paper";
  neighbors?: number;
  width?: "local" | "median";
  fit?: "compact" | "graph";
  compactness?: number;
  exact?: boolean;
  derive?: boolean;
  init?: string;
  order_by?: string;
  /** Rows count from 0, and clusters from 1. */
  pins?: { row: number; cluster: number }[];
}

/** Every column with no other role is evened out. */
export interface TeamSettings extends Roles, Limits {
  teams?: number;
  /** Asks for the number of teams that brings them nearest this size. */
  size?: number;
  /** Columns that matter more than the others. */
  important?: string[];
  names?: string[];
  /** A column of the teams made so far. Only its gaps are filled. */
  keep?: string;
  /** People who are no longer in the data, and whom the rules pass over. */
  left?: string[];
}

interface Grouping extends Roles {
  /** The column that holds the grouping. */
  labels: string;
  protected: Attribute[];
  /** The labels that are bad for a row. */
  adverse?: string[];
}

export interface AuditSettings extends Grouping {
  /** A column that holds `right` where an adverse label was right. */
  outcome?: string;
  right?: string;
  /** The groups to compare with, in place of the largest. */
  references?: string[];
}

export interface RepairSettings extends Grouping {
  fairness?: number;
  /** A column of scores, by which the rows nearest a border are found. */
  by?: string;
}

/** What every result has. The fields that are not declared here are in docs/cli.md. */
export interface Outcome {
  format: number;
  rows: number;
  notices: Notice[];
  [field: string]: unknown;
}

export interface Notice {
  code: string;
  severity: "note" | "warning" | "alert";
  text: string;
}

export interface Partition {
  /** Each input row's cluster, from 1. */
  labels: number[];
  sizes: number[];
  /** By attribute, cluster and group. */
  counts: number[][][];
  metrics: { explained: number; silhouette: number } & Partial<Record<"fairness" | "balance" | "mnce" | "acc" | "nmi" | "ari", number>>;
}

export interface Clustering extends Outcome, Partition {
  /** A missed target is no error, so look here. It is null without a target. */
  target_met: boolean | null;
  sizes_met?: boolean;
  broken: BrokenRule[];
  /** The same run without fairness. */
  baseline: Partition | null;
  attributes: { name: string; levels: string[]; totals: number[]; missing: number }[];
  /** The rows, from 0, that sit far from their cluster. */
  misfits: number[];
  profiles: { name: string; traits: { column: string; level?: string; value: number; overall: number }[] }[];
  view_weights: number[];
  spec: Settings;
}

export interface Teams extends Outcome {
  /** Each input row's team, from 1. */
  labels: number[];
  sizes: number[];
  names: string[];
  broken: BrokenRule[];
}

export interface BrokenRule {
  kind: Rule["kind"] | "size";
  /** From 0. */
  rows: number[];
  text: string;
}

export interface Audit extends Outcome {
  p_value: number | null;
  groups: AuditGroup[];
}

/** A figure is null where it was not asked for, or cannot be estimated. */
export interface AuditGroup extends Record<"rate" | "low" | "high" | "ratio" | "false_positive_rate" | "false_negative_rate", number | null> {
  attribute: string;
  group: string;
  rows: number;
}

export interface Repair extends Outcome {
  /** In the column's own text. */
  labels: string[];
  moved: number;
  moves: { row: number; from: string; to: string }[];
  target_met: boolean;
}

export interface Assignment extends Outcome {
  labels: number[];
  sizes: number[];
  fairness: number | null;
  target_met: boolean | null;
}

export interface Problem {
  code?: string;
  file?: string;
  place?: string;
  cause: string;
  remedy: string;
}

/** Data or settings that the caller can mend. The message ends with the remedy. */
export class InputError extends Error {
  constructor(message: string, problem: Problem);
  /** Stable, unlike the wording. It is empty if the error has none. */
  code: string;
  file: string;
  place: string;
  remedy: string;
}
