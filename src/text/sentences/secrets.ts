import type { SecretEvent } from '@/core/ledger/entry'
import type { State } from '@/core/model/state'
import { t } from '../i18n'
import { namesIn } from './names'

export function secretEventText({ event, player }: SecretEvent, state: State): string {
  return t(`secrets.${event}`, { player: namesIn(state).player(player) })
}
