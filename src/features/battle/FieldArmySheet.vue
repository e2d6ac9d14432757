<script setup lang="ts">
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { newId } from '@/app/random'
import { useSession } from '@/app/session'
import { useShelf } from '@/app/shelves'
import type { ArmyList } from '@/core/model/army'
import type { Player } from '@/core/model/state'
import { INTAKE_KEY, readingOf, useIntake } from '../armies/intake'
import ReviewSheet from '../armies/ReviewSheet.vue'

const props = defineProps<{ player: Player }>()
const session = useSession()
const library = useShelf('armies')
const { scope, names } = useGame()
const edited = useEdited('field-army')
const army = edited?.army ?? newId()
const { draft } = useIntake(scope)
if (edited && draft.value.reading.units.length === 0)
  draft.value = { reading: readingOf(edited.list) }

async function field(list: ArmyList): Promise<boolean> {
  const action = { kind: 'field-army', army, player: props.player.id, list } as const
  const recorded = await session.record(action, { spentDraft: INTAKE_KEY })
  if (recorded) await library.keep(list)
  return recorded
}
</script>

<template>
  <ReviewSheet
    :scope="scope"
    :label="t('armies.field', { player: names.player(player.id) })"
    :save="field"
  />
</template>
