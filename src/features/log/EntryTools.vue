<script setup lang="ts">
import { History, Pencil, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Step } from '@/core/ledger/entry'
import { useDrafts } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { useNotice } from '@/stores/notice'
import { usePastView } from '@/stores/past-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { sheetFor } from './edit-sheets'

const props = defineProps<{ step: Step }>()
const router = useRouter()
const drafts = useDrafts()
const notice = useNotice()
const sheets = useSheets()
const past = usePastView()
const { copyId, state } = useGame()

/** With no convoys or wars to answer for, an end of turn could only be replaced by some other entry. */
const isEditable = computed(() => {
  const { convoys, wars } = state.value.rules
  return props.step.action.kind !== 'end-turn' || !!(convoys ?? wars)
})

/** This entry leaves the log as the past comes into view, so nothing of it is read afterwards. */
async function visit(to: 'edit' | 'insert'): Promise<void> {
  const { id, action } = props.step
  const sheet = to === 'edit' && sheetFor(action)
  drafts.forgetPast()
  notice.dismiss()
  await router.replace(`/game/${copyId}`)
  // The form of one place or unit is also closed to pick the right one.
  const isAboutOne = sheet && Object.keys(sheet[1] ?? {}).some((key) => /^(place|unit)$/.test(key))
  past.visit({ step: id, to, inForm: !!sheet && !isAboutOne })
  if (sheet) sheets.openSheet(...sheet)
}
</script>

<template>
  <div class="tiles tools">
    <button v-if="isEditable" type="button" class="tile" @click="visit('edit')">
      <Pencil :size="18" />{{ t('correction.edit') }}
    </button>
    <button type="button" class="tile" @click="past.propose({ kind: 'strike', step: step.id })">
      <Trash2 :size="18" />{{ t('correction.strike') }}
    </button>
    <button type="button" class="tile" @click="visit('insert')">
      <History :size="18" />{{ t('correction.visit') }}
    </button>
  </div>
</template>

<style scoped>
.tools {
  gap: 6px;
}

.tile {
  gap: 2px;
  min-height: 52px;
  padding-block: 4px;
  font-size: 0.75rem;
}
</style>
