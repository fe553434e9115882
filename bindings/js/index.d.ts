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
  project?: Uint8Array<ArrayBuffer>;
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
  kind: "together" | "apart" | "never-alone" | "fixed" | "wish" | "correct" | "skip";
  people?: string[];
  team?: string;
  column?: string;
  /** The one that is never to be alone in the column. */
  value?: string;
  /** Limits a correction to one person's wishes. */
  for?: string;
}

/** A result's `spec`. docs/cli.md explains each setting under its flag. */
export interface Settings extends Roles, Limits {
  format?: number;
  clusters?: number | "auto";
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
  /** Meets only the wishes that cost little evenness. */
  even_first?: boolean;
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

/** What every result has. docs/cli.md explains the fields. */
export interface Outcome {
  format: number;
  rows: number;
  notices: Notice[];
}

export interface Notice {
  code: string;
  severity: "note" | "warning" | "alert";
  text: string;
  file?: string;
  args?: Record<string, unknown>[];
}

interface Filtered {
  /** The rows that passed the filter. */
  clustered: number;
  where?: Condition[];
}

type FairnessScores = Partial<Record<"fairness" | "balance" | "balance_ceiling" | "mnce", number>>;

export interface Metrics extends FairnessScores, Partial<Record<"acc" | "nmi" | "ari", number>> {
  explained: number;
  silhouette: number;
  attributes?: Record<string, FairnessScores>;
}

export interface Partition {
  /** Each input row's cluster, from 1. */
  labels: number[];
  sizes: number[];
  /** By attribute, cluster and group. */
  counts: number[][][];
  /** Present if the rows have weights. */
  weighted_sizes?: number[];
  weighted_counts?: number[][][];
  metrics: Metrics;
}

export type Structure = "distinct" | "continuum" | "little" | "failed";

export interface Clustering extends Outcome, Partition, Filtered {
  release?: string;
  recipe?: number;
  /** A missed target is no error, so look here. It is null without a target. */
  target_met: boolean | null;
  /** Why the target was missed. */
  obstacle: { impossible: boolean; reason: string; reachable: number; remedies: Record<string, unknown>[] } | null;
  sizes_met?: boolean;
  broken: BrokenRule[];
  structure?: Structure;
  choice?: string;
  /** The same run without fairness. */
  baseline: Partition | null;
  /** The rows that fairness moved. `groups` is by attribute and group. */
  price: { moved: number; groups: { moved: number; distance_before: number; distance_after: number }[][] } | null;
  changed_from_init?: number;
  proxies: ProxyFeature[];
  truth_fairness: number | null;
  edited?: boolean;
  attributes: { name: string; levels: string[]; totals: number[]; missing: number }[];
  /** The rows, from 0, that sit far from their cluster. */
  misfits: number[];
  /** Each cluster's typical rows, from 0. */
  typical: number[][];
  names?: string[];
  profiles: Profile[];
  /** Present if the number of clusters was "auto". */
  suggestion?: { clusters: number; reason: string; rows: number; candidates: Candidate[] };
  stability?: Record<string, unknown>;
  view_weights: number[];
  objective: number[];
  baseline_objective?: number[];
  warnings: string[];
  alerts: string[];
  spec: Settings & { clusters: number };
  /** Seconds, by stage. */
  timings: Record<string, number>;
}

export interface Candidate extends Record<"clusters" | "silhouette" | "explained" | "crossing" | "smallest" | "stability", number> {
  structure?: Structure;
  target_missed?: boolean;
}

/** A feature that stands in for a protected attribute. */
export interface ProxyFeature {
  feature: string;
  attribute: string;
  strength: number;
}

export interface Profile {
  name: string;
  traits: Trait[];
  described: Trait[] | null;
  words?: Trait[];
}

export interface Trait extends Record<"value" | "overall" | "effect" | "known", number> {
  column: string;
  kind: string;
  level?: string;
  question?: string;
  topic?: string;
  rows?: number;
  overall_known?: number;
  named?: boolean;
}

export interface Teams extends Outcome, Filtered {
  release: string;
  /** Each input row's team, from 1, as a place in `names`. */
  labels: number[];
  people: string[];
  ids?: string[];
  sizes: number[];
  names: string[];
  broken: BrokenRule[];
  wishes: number;
  /** The rows, from 0, that have none of their friends. */
  unmet: number[];
  columns: TeamColumn[];
  /** The data's columns that hold names or notes. */
  personal?: string[];
  gaps: TeamGaps;
  by_lot: TeamGaps;
  back_and_forth: TeamGaps;
  sorted_by: string;
  /** The rows, from 0, that were added to kept teams. */
  placed?: number[];
  edited?: boolean;
  spec: Nested<TeamSettings>;
}

/** In a result, the settings that clustering takes too are under `spec`. */
type Nested<All> = Omit<All, keyof Settings> & { spec: Settings };

/** How far apart the two most unlike teams are. */
export type TeamGaps = Record<"mean" | "spread" | "count", number>;

/** Its lists are by team. */
export interface TeamColumn {
  name: string;
  important?: boolean;
  date?: boolean;
  means?: (number | null)[];
  spreads?: (number | null)[];
  counts?: { value: string; counts: number[] }[];
  missing?: number[];
  gaps: TeamGaps;
  widest_in_missing?: boolean;
  uneven?: boolean;
}

export interface BrokenRule {
  kind: Rule["kind"] | "size";
  /** From 0. */
  rows: number[];
  text: string;
}

export type Measure = "label" | "adverse" | "false_positive" | "false_negative";

export interface Audit extends Outcome {
  release?: string;
  levels: string[];
  adverse: string[];
  wrong?: string;
  p_value: number | null;
  groups: AuditGroup[];
  /** `higher` and `lower` are places in `groups`, and `label` in `levels`. */
  findings: { measure: Measure; label: number; higher: number; lower: number; p_value: number }[];
  /** The rows in which a difference concentrates. */
  hotspot: { measure: Measure; searched: number; rows: number; inside: Rate; outside: Rate; p_value: number; profile: Profile } | null;
  proxies: ProxyFeature[];
  spec: Nested<AuditSettings>;
}

/** A figure is null where it was not asked for, or cannot be estimated. */
export interface Rate extends Record<"rate" | "low" | "high" | "ratio" | "p_value", number | null> {
  rows: number;
  hits: number;
}

export interface AuditGroup extends Rate {
  attribute: string;
  group: string;
  reference: boolean;
  by_label: Rate[];
  false_positives: Rate | null;
  false_negatives: Rate | null;
  false_positive_rate: number | null;
  false_negative_rate: number | null;
}

export interface Repair extends Outcome, Filtered {
  /** In the column's own text. */
  labels: string[];
  moved: number;
  moves: { row: number; from: string; to: string }[];
  flows: { attribute: string; group: string; from: string; to: string; rows: number }[];
  target: number;
  target_met: boolean;
  minimal: boolean;
  ordered: boolean;
  fairness_before: number;
  fairness_after: number;
  spec: Nested<RepairSettings>;
}

export interface Assignment extends Outcome, Filtered {
  labels: number[];
  sizes: number[];
  names: string[];
  fairness: number | null;
  target_met: boolean | null;
  sizes_met?: boolean;
  moved: number;
  /** Each row's nearest cluster, if any row went to another. */
  nearest?: number[];
  warnings: string[];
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
