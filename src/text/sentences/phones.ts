import { findById } from '@/core/model/lists'
import type { State } from '@/core/model/state'
import type { LinkView } from '@/link/link-view'
import { listText, t } from '../i18n'
import { namesIn } from './names'

type Phone = LinkView['phones'][number]

function playerAt({ seats }: Phone, { players }: State): string | undefined {
  return seats.map((seat) => findById(players, seat)?.playedBy).find(Boolean)
}

export function phoneTitle(phone: Phone, state: State): string {
  return playerAt(phone, state) ?? t('link.phone', { number: phone.number })
}

/** With no list of seats beside it, a phone is best known by its first. */
function phoneName(phone: Phone, state: State): string {
  const [seat] = phone.seats
  return playerAt(phone, state) ?? (seat ? namesIn(state).power(seat) : phoneTitle(phone, state))
}

/** Who is linked and who is not, in one line. */
export function linkText({ phones, isRelayLost }: LinkView, state: State): string {
  const others = phones.filter(({ isThis }) => !isThis)
  const named = (wanted: Phone['state']): string[] =>
    others.flatMap((phone) => (phone.state === wanted ? phoneName(phone, state) : []))
  const [away, behind, linked] = [named('away'), named('behind'), named('linked')]
  if (others.length === 0) return t('link.status.alone')
  if (away.length === others.length)
    return t(isRelayLost ? 'link.status.noRelay' : 'link.status.cutOff')
  if (phones.some(({ isThis, state }) => isThis && state === 'behind'))
    return t('link.status.catchingUp')
  const lines = [
    away.length > 0 && t('link.status.away', { names: listText(away) }),
    behind.length > 0 && t('link.status.behind', { names: listText(behind) }),
  ].filter(Boolean)
  if (lines.length > 0) return lines.join(' · ')
  return linked.length > 2
    ? t('link.status.all', { count: phones.length })
    : t('link.status.with', { names: listText(linked) })
}
