<script setup lang="ts">
import { QrCode, Trash } from '@lucide/vue'
import { ref } from 'vue'
import { LazyDataCode } from '@/widgets/codes/lazy-codes'
import type { ArmyList } from '@/core/model/army'
import type { SavedRow } from '@/storage/saved-items'
import { useNotice } from '@/stores/notice'
import type { SavedItems } from '@/stores/saved-items'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { SAVED_ARMIES_SCOPE } from './army-draft'
import ArmyReviewSheet from './ArmyReviewSheet.vue'

/** Without `army`, it reviews a new one. */
const props = defineProps<{ savedArmies: SavedItems<ArmyList>; army?: SavedRow<ArmyList> }>()
const sheets = useSheets()
const notice = useNotice()
const isPassing = ref(false)

async function remove({ id, item }: SavedRow<ArmyList>): Promise<void> {
  const { savedArmies } = props
  await sheets.closeSheet()
  if (await savedArmies.remove(id))
    notice.show(t('library.deleted', item), {
      label: t('common.undo'),
      run: () => savedArmies.keep(item, id),
    })
}
</script>

<template>
  <ArmyReviewSheet
    :kept="army"
    :scope="SAVED_ARMIES_SCOPE"
    :label="t('armies.save')"
    :save="(list) => savedArmies.keep(list, army?.id)"
  >
    <LazyDataCode
      v-if="army && isPassing"
      :contents="{ kind: 'army', army: army.item }"
      :title="army.item.name"
    />
    <button v-else-if="army" type="button" class="button" @click="isPassing = true">
      <QrCode :size="18" />{{ t('codes.passOn') }}
    </button>
    <button v-if="army" type="button" class="button bad" @click="remove(army)">
      <Trash :size="18" />{{ t('armies.delete') }}
    </button>
  </ArmyReviewSheet>
</template>
