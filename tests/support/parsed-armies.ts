import { readArmy } from '@/army-lists/read-army'

export function read(source) {
  const outcome = readArmy(source)
  if (outcome.refused) throw new Error(`Refused: ${JSON.stringify(outcome.refused)}`)
  return outcome.army
}

/** "Name 185 ×10", with Wounds or Hull Points where there are any. */
export const brief = ({ name, cost, models, wounds, hullPoints }) =>
  [name, cost, models && `×${models}`, wounds && `W${wounds}`, hullPoints && `HP${hullPoints}`]
    .filter((part) => part !== undefined)
    .join(' ')

export const unitsIn = (source) => read(source).units.map(brief)
