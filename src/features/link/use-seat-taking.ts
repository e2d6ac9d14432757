import { hasSecretsFrom } from '@/core/ledger/visibility'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { useLinks } from '@/stores/links'
import { useOpenLink } from '@/stores/open-link'
import { useSecrets } from '@/stores/secrets'
import { tryWrite } from '@/stores/try-write'

/** Takes a seat for this phone, or gives up one that it has. A seat comes with its secret orders, so taking one is a look at them. */
export function useSeatTaking(): (player: Id) => Promise<unknown> {
  const links = useLinks()
  const link = useOpenLink()
  const secrets = useSecrets()
  const { copyId, ledger } = useGame()
  return async (player) => {
    const { device } = links.ports()
    const isTaking = !link.isOwn(player)
    if (isTaking && hasSecretsFrom(ledger.value, player, device) && !secrets.logLook(player)) return
    await tryWrite(async () => (await links.open(copyId)).seat(player, isTaking ? device : null))
  }
}
