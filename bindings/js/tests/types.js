// The compiler checks these uses of the declarations. They are never run.

/** @import { Audit, Clustering, Documents, Teams } from "../index.d.ts" */

/**
 * @param {Clustering & Required<Documents>} clusters
 * @param {Audit} audit
 * @param {Teams} teams
 * @returns {[Blob, number | undefined, string | undefined, number, number | undefined, number | undefined, unknown]}
 */
export const uses = (clusters, audit, teams) => [
  new Blob([clusters.project]),
  clusters.price?.moved,
  clusters.structure,
  audit.findings[0].p_value,
  audit.hotspot?.inside.hits,
  teams.spec.teams ?? teams.spec.spec.seed,
  // @ts-expect-error A misspelt field must not compile.
  clusters.target_mett,
];
