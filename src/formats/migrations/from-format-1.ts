import * as v from 'valibot'
import { isRecord } from '@/core/model/plain-data'
import { BuildingsSchema } from '../format-1/rules'

// Format 2 states as data what format 1 left to the code: building types, convoys and battles. It also
// lets the books answer more tick boxes. A game holds its own copy of the rules, so an old one is
// given these as it is read. No recorded figure changes.

type Update = (old: unknown) => unknown

/** A field that is absent stays so. */
function within(updates: Record<string, Update>): Update {
  return (old) => {
    if (!isRecord(old) || Array.isArray(old)) return old
    const present = Object.entries(updates).filter(([key]) => old[key] !== undefined)
    const updated = present.map(([key, update]) => [key, update(old[key])] as const)
    return updated.every(([key, value]) => value === old[key])
      ? old
      : { ...old, ...Object.fromEntries(updated) }
  }
}

function each(update: Update): Update {
  return (old) => {
    const updated = Array.isArray(old) ? old.map(update) : []
    return Array.isArray(old) && updated.some((item, at) => item !== old[at]) ? updated : old
  }
}

function adding(fields: object): Update {
  return (old) => (isRecord(old) ? { ...old, ...fields } : old)
}

function by(key: string, updates: Record<string, Update>): Update {
  const known = new Map<unknown, Update>(Object.entries(updates))
  return (old) => (isRecord(old) ? (known.get(old[key])?.(old) ?? old) : old)
}

const MONGOLIA = [
  'buyant-uhaa',
  'central-mongolia',
  'dzavhan',
  'olgiy',
  'tsagaan-olom',
  'ulaanbaatar',
]

const objectives = each(
  by('id', {
    'germany-egypt': within({ ask: adding({ untrueOnLosing: 'egypt' }) }),
    'germany-ore': within({ ask: adding({ neutral: 'sweden', peaceable: MONGOLIA }) }),
    'japan-trade': within({ ask: adding({ untrueOnAttacking: 'britain' }) }),
    'usa-france': within({
      holdings: () => [{ by: 'side', needs: 'all', places: ['france'] }],
      ask: adding({ untrueOnLosing: 'france' }),
    }),
  }),
)

const RANGES: Record<string, object> = {
  'naval-base': { extendsRange: 'sea' },
  'air-base': { extendsRange: 'air' },
}

/** Its victory cities are its factories. */
const buildings: Update = (old) => {
  if (!v.is(BuildingsSchema, old)) return old
  const { factory, capture, campIncome, repairCost, rangeBonus, bombing } = old
  const { factoryDamage, facilityDamage, ...rest } = capture
  const facilities = Object.entries(old.facilities).map(([id, { needs, ...facility }]) => ({
    id,
    ...facility,
    stopsAt: old.deactivatedAt,
    maxDamage: old.destroyedAt,
    isDestructible: true,
    ...(needs && { needs: needs === 'coast' ? { coast: true } : { income: campIncome } }),
    captureDamage: { kind: 'adds', points: facilityDamage },
    ...RANGES[id],
  }))
  const industry = {
    id: 'factory',
    ...factory,
    builds: { kind: 'anything' },
    captureDamage: { kind: 'raises-to', points: factoryDamage },
    isLooted: true,
    makesVictoryCity: true,
  }
  return { types: [industry, ...facilities], repairCost, rangeBonus, capture: rest, bombing }
}

const sections = within({
  buildings,
  objectives,
  dormant: within({ objectives }),
  wars: within({
    declarations: each(by('player', { ussr: adding({ on: ['germany', 'italy'] }) })),
  }),
})

const rules: Update = (old) =>
  isRecord(old) && old.board
    ? adding({ convoys: { immune: ['china'] }, battles: {} })(sections(old))
    : sections(old)

const step = within({ effects: each(by('kind', { 'rules-changed': within({ sections }) })) })

export const FROM_FORMAT_1 = {
  game: within({ rules }),
  scenarios: within({ rules }),
  setupDraft: within({ rules }),
  entry: within({ step, replace: each(step), insert: within({ step }) }),
}
