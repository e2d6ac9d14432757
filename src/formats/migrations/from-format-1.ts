import { isRecord } from '@/core/model/lists'

// Format 2 lets the books answer more of Global 1940's tick boxes. A game holds its own copy of the
// rules, so an old one is given those conditions as it is read. No recorded figure changes.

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

const rules = within({
  objectives,
  dormant: within({ objectives }),
  wars: within({
    declarations: each(by('player', { ussr: adding({ on: ['germany', 'italy'] }) })),
  }),
})

const step = within({ effects: each(by('kind', { 'rules-changed': within({ sections: rules }) })) })

export const FROM_FORMAT_1 = {
  game: within({ rules }),
  scenarios: within({ rules }),
  setupDraft: within({ rules }),
  entry: within({ step, replace: each(step), insert: within({ step }) }),
}
