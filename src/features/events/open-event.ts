import {
  computed,
  inject,
  provide,
  type ComputedRef,
  type InjectionKey,
  type ShallowRef,
} from 'vue'
import { replayEvent, type Replayed } from '@/core/events/changes'
import type { Change, EventState } from '@/core/events/event'
import type { Id } from '@/core/model/values'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { addChange, type EventRow } from '@/storage/events'
import { guarded } from '@/storage/game-storage'
import { useScreenNotice } from '@/stores/notice'
import { failureText } from '@/stores/try-write'
import { t } from '@/text/i18n'
import { deedText, entrantName } from '@/text/sentences/events'

/** What every tab and sheet of an event reads. It shows only what has been stored. */
export interface OpenEvent {
  row: ComputedRef<EventRow>
  replayed: ComputedRef<Replayed>
  state: ComputedRef<EventState>
  /** Where its forms keep their drafts. */
  scope: string
  nameOf: (entrant: Id | undefined) => string
  /** Resolves to whether the change was stored. */
  record: (change: Change) => Promise<boolean>
}

const KEY: InjectionKey<OpenEvent> = Symbol('open event')

export const scopeOf = (id: Id): string => `event-${id}`

/** `stored` holds an event that replays, as all that are read from storage do. */
export function provideEvent(stored: ShallowRef<EventRow>): OpenEvent {
  const tell = useScreenNotice()
  const guard = useDoubleTapGuard()
  const replayed = computed(() => {
    const result = replayEvent(stored.value.item)
    if (!result) throw new Error('The event does not replay')
    return result
  })
  const state = computed(() => replayed.value.state)
  let isWriting = false

  function announce({ kind }: Change): void {
    const last = kind === 'undo' ? replayed.value.undone : replayed.value.done
    if (!last || kind === 'clock') return
    const what = deedText(last.deed, last.before)
    if (kind === 'undo')
      tell(t('game.undone', { what }), {
        label: t('common.redo'),
        run: () => record({ kind: 'redo' }),
      })
    else tell(what)
  }

  async function record(change: Change): Promise<boolean> {
    if (isWriting) return false
    isWriting = true
    if (change.kind !== 'clock') guard.raise()
    try {
      const row = await guarded(addChange)(stored.value, change, Date.now())
      if (!row) return (tell(t('event.movedOn')), false)
      stored.value = row
      announce(change)
      return true
    } catch (error) {
      return (tell(failureText(error)), false)
    } finally {
      isWriting = false
    }
  }

  const event: OpenEvent = {
    row: computed(() => stored.value),
    replayed,
    state,
    scope: scopeOf(stored.value.id),
    nameOf: (id) => entrantName(state.value, id),
    record,
  }
  provide(KEY, event)
  return event
}

export function useEvent(): OpenEvent {
  const event = inject(KEY)
  if (!event) throw new Error('This component belongs inside an event')
  return event
}
