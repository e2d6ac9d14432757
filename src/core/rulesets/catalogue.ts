import type { Standard } from '../model/setup'
import type { RulesetId } from '../model/vocabulary'
import { RULESET_IDS } from './manifests'

// A ruleset's folder has a `standard.ts`, or for a printed 1940 game only an `edition.json`.

const WRITTEN = import.meta.glob<() => Standard>('./*/standard.ts', { import: 'standard' })
const EDITIONS = import.meta.glob('./*/edition.json', { import: 'default' })

/** It fails for a ruleset that this version does not have. */
export async function standardOf(id: RulesetId): Promise<Standard> {
  const [written, edition] = [WRITTEN[`./${id}/standard.ts`], EDITIONS[`./${id}/edition.json`]]
  if (written) return (await written())()
  if (!edition) throw new Error(`There is no ruleset ${id}`)
  const [{ printedGame }, data] = await Promise.all([
    import('./board-1940/printed-game'),
    edition(),
  ])
  return printedGame(id, data)
}

export function allStandards(): Promise<Standard[]> {
  return Promise.all(RULESET_IDS.map(standardOf))
}
