import * as v from 'valibot'
import { computed, type WritableComputedRef } from 'vue'
import { MissionSchema, type Mission } from '@/core/model/mission'
import { useDraft } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'

/** The battle's mission. One that is chosen after the start only offers its bonuses, and so is no entry. */
export function useMission(): WritableComputedRef<Mission | undefined> {
  const { copyId, ledger } = useGame()
  const { draft } = useDraft<{ mission?: Mission }>(
    copyId,
    'mission',
    v.object({ mission: v.optional(MissionSchema) }),
    () => ({}),
  )
  return computed({
    get: () => ledger.value.game.setup.mission ?? draft.value.mission,
    set: (mission) => (draft.value = { mission }),
  })
}
