import type { RulesetId } from '../model/vocabulary'

/** What Home knows of a ruleset without loading it. */
export interface Manifest {
  id: RulesetId
  order: number
  /** The name of its picture. Rulesets that share one are choices under it. */
  box: string
}

/** One for each folder here that has a `manifest.json`. */
export const MANIFESTS: readonly Manifest[] = Object.entries(
  import.meta.glob<Omit<Manifest, 'id'>>('./*/manifest.json', { eager: true, import: 'default' }),
)
  .map(([path, manifest]) => ({ ...manifest, id: path.split('/')[1] ?? path }))
  .sort((a, b) => a.order - b.order)

export const RULESET_IDS: readonly RulesetId[] = MANIFESTS.map(({ id }) => id)

export function boxOf(ruleset: RulesetId): string | undefined {
  return MANIFESTS.find(({ id }) => id === ruleset)?.box
}
