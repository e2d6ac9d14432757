import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { SharedTap } from '@/core/merging/record'
import { sameData } from '@/core/model/plain-data'
import type { Id } from '@/core/model/values'
import type { JoinPorts } from '@/link/join'
import type { LinkView } from '@/link/link-view'
import type { LinkedGame } from '@/link/linked-game'
import { newId } from '@/platform/random'
import { t } from '@/text/i18n'
import { useDeviceId } from './device-id'
import { useNotice } from './notice'

/** The linked games that this page has opened. Each stays connected while the player looks at other screens. */
export const useLinks = defineStore('links', () => {
  const deviceId = useDeviceId()
  const notice = useNotice()
  const games = new Map<Id, Promise<LinkedGame>>()
  const views = shallowReactive(new Map<Id, LinkView>())
  const leaving = createEventHook<[copyId: Id, uncounted: SharedTap[]]>()

  const ports = (): JoinPorts => ({ device: deviceId(), newId, now: Date.now, open })

  async function start(copyId: Id): Promise<LinkedGame> {
    const { LinkedGame } = await import('@/link/linked-game')
    return new LinkedGame(copyId, {
      ...ports(),
      onView: (view) => void (sameData(view, views.get(copyId)) || views.set(copyId, view)),
      onLeaving: (uncounted) => void leaving.trigger(copyId, uncounted),
      onEnd(cause) {
        games.delete(copyId)
        views.delete(copyId)
        if (cause) notice.showClosable(t(`link.ended.${cause}`))
      },
    })
  }

  function open(copyId: Id): Promise<LinkedGame> {
    const game = games.get(copyId) ?? start(copyId)
    games.set(copyId, game)
    game.catch(() => games.delete(copyId))
    return game
  }

  return {
    open,
    ports,
    viewOf: (copyId: Id): LinkView | undefined => views.get(copyId),
    onLeaving: leaving.on,
  }
})
