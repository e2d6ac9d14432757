<script setup lang="ts">
import { ShoppingCart, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { findById } from '@/core/model/lists'
import { economiesOf } from '@/core/model/powers'
import type { Id } from '@/core/model/values'
import { useDrafts } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { useNotice } from '@/stores/notice'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'

/** It does not say what is in the order. One that was only undone has no draft to throw away. */
const props = defineProps<{ economy: Id; draftKey?: string }>()
const drafts = useDrafts()
const notice = useNotice()
const sheets = useSheets()
const { scope, state, names } = useGame()

const player = computed(() => findById(state.value.players, props.economy))
const whose = computed(
  () =>
    player.value &&
    economiesOf(state.value, player.value).length > 1 &&
    names.value.player(props.economy),
)

function discard(key: string): void {
  const draft = drafts.get(scope, key)
  drafts.discard(scope, key)
  notice.show(t('table.orderDiscarded'), {
    label: t('common.undo'),
    run: () => drafts.set(scope, key, draft),
  })
}
</script>

<template>
  <div class="unpaid bad">
    <button
      type="button"
      class="link"
      @click="sheets.openSheet('buy', player?.partOf ? { as: economy } : {})"
    >
      <ShoppingCart :size="18" />{{ dotted(whose, t('table.unbought')) }}
    </button>
    <IconButton
      v-if="draftKey"
      :icon="Trash2"
      :label="dotted(whose, t('table.discardOrder'))"
      @click="discard(draftKey)"
    />
  </div>
</template>

<style scoped>
.unpaid {
  display: flex;
  align-items: center;
  border-radius: var(--radius);
  background: var(--bad-wash);
}

.link {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 6px;
  color: inherit;
}
</style>
