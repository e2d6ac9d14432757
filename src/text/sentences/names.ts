import { findById } from '@/core/model/lists'
import type { NamedSide } from '@/core/model/named-side'
import { powerIdOf, powerNameOf } from '@/core/model/powers'
import type { Id, Name } from '@/core/model/values'
import { listText } from '@/text/i18n'
import { hasText, optionalTextIn, t } from '../i18n'

interface Named {
  players: readonly { id: Id; name: Name; side: Id; partOf?: Id; powerName?: Name }[]
  sides?: readonly NamedSide[]
  places?: readonly { id: Id; name: Name }[]
}

export interface Names {
  of: (name: Name) => string
  player: (id: Id | null) => string
  /** The whole power, where the player is one of its economies. */
  power: (id: Id | null) => string
  /** The values of a sentence about a side, whose verb follows the number of its players. */
  side: (id: Id) => { side: string; count: number }
  /** A player's own default places lose the "Blue's" when `viewer` is that player. */
  place: (id: Id | null | undefined, viewer?: Id) => string
}

/** For a sentence whose end must stay in view. It breaks off after a word where it can. */
export function shortened(name: string, most = 14): string {
  const letters = [...name]
  if (letters.length <= most) return name
  const gap = letters.lastIndexOf(' ', most - 1)
  return `${letters
    .slice(0, gap > most / 2 ? gap : most - 1)
    .join('')
    .trim()}…`
}

/** "Blue's", or the bare name in a language whose sentence says whose in another way. */
export function possessive(name: string): string {
  return t(name.endsWith('s') ? 'app.possessiveAfterS' : 'app.possessive', { name })
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}

function bareName(name: Name): string {
  if (typeof name === 'string') return name
  return optionalTextIn('names.*', name.code) ?? name.code
}

export function namesIn({ players, sides = [], places = [] }: Named): Names {
  function of(name: Name, viewer?: Id): string {
    const text = bareName(name)
    if (typeof name === 'string' || !name.of || name.of === viewer) return text
    // The owner's own owner is not asked for, so names that refer in a ring come to an end.
    const owner = bareName(findById(players, name.of)?.name ?? { code: 'nobody' })
    return t('names.owned', { owner, text })
  }

  function player(id: Id | null): string {
    const found = findById(players, id)
    return found ? of(found.name) : t('names.nobody')
  }

  return {
    of: (name) => of(name),
    player,
    power: (id) => {
      const power = findById(players, id && powerIdOf({ players }, id))
      return power ? of(powerNameOf(power)) : player(id)
    },
    side: (id) => {
      const named = findById(sides, id)
      if (named) return { side: of(named.name), count: named.plural ? 2 : 1 }
      const team = players.filter(({ side }) => side === id)
      return { side: listText(team.map(({ name }) => of(name))), count: team.length }
    },
    place: (id, viewer) => {
      const found = findById(places, id)
      return found ? of(found.name, viewer) : ''
    },
  }
}

/** For under a roundel. */
export function shortPowerText(names: Names, player: Id): string {
  const key = `shortPowers.${player}` as const
  return hasText(key) ? t(key) : names.power(player)
}
