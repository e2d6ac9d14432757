<script setup lang="ts" generic="Item extends { name: string }">
import { Trash } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { isSameName } from '@/storage/free-name'
import type { SavedItems } from '@/stores/saved-items'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import { showFirstFaultAround } from '@/ui/fields/form-faults'
import TextField from '@/ui/fields/TextField.vue'

/** Things kept under a name: to use, to delete, and to add the present one to. */
const props = defineProps<{
  saved: SavedItems<Item>
  fits: (item: Item) => boolean
  detail: (item: Item) => string
  /** What would be kept under a name. Undefined while that would make no sense. */
  make?: (name: string) => Item
  nameLabel: string
}>()
const emit = defineEmits<{ use: [item: Item] }>()
const name = defineModel<string>('name', { default: '' })

const rows = computed(() => (props.saved.rows.value ?? []).filter(({ item }) => props.fits(item)))
const namesake = computed(() => rows.value.find(({ item }) => isSameName(item.name, name.value)))
const said = ref('')
/** What the last deletion or replacement took away. */
const lost = shallowRef<(typeof rows.value)[number]>()

async function report(
  done: Promise<boolean>,
  text: string,
  gone?: typeof lost.value,
): Promise<void> {
  const stored = await done
  said.value = stored ? text : t('game.writeFailed')
  lost.value = stored ? gone : undefined
}

function save(tap: Event): void {
  if (showFirstFaultAround(tap)) return
  const item = props.make?.(name.value)
  if (item)
    void report(props.saved.keep(item, namesake.value?.id), t('kept.saved', item), namesake.value)
}

function use(item: Item): void {
  name.value = item.name
  said.value = t('kept.used', item)
  lost.value = undefined
  emit('use', item)
}
</script>

<template>
  <div v-for="row in rows" :key="row.id" class="kept">
    <button type="button" class="row" @click="use(row.item)">
      <span class="grow">
        <span class="row-title">{{ row.item.name }}</span>
        <span class="small">{{ detail(row.item) }}</span>
      </span>
      <span class="row-title accent">{{ t('kept.use') }}</span>
    </button>
    <IconButton
      :icon="Trash"
      :label="t('kept.delete', row.item)"
      @click="report(saved.remove(row.id), t('library.deleted', row.item), row)"
    />
  </div>
  <div class="stack saving">
    <div class="name">
      <TextField
        :model-value="name"
        :label="nameLabel"
        :max-length="LIMITS.gameNameLength"
        optional
        @update:model-value="name = $event ?? ''"
      />
      <button type="button" class="button" :disabled="!name || !make" @click="save">
        {{ t(namesake ? 'kept.replace' : 'common.save') }}
      </button>
    </div>
    <p v-if="said" class="small said" role="status">
      {{ said }}
      <button
        v-if="lost"
        type="button"
        class="link"
        @click="report(saved.keep(lost.item, lost.id), t('kept.back', lost.item))"
      >
        {{ t('common.undo') }}
      </button>
    </p>
    <slot />
  </div>
</template>

<style scoped>
.kept {
  display: flex;
  align-items: center;
  margin-right: -8px;
}

.saving {
  gap: 8px;
  padding-block: 10px 12px;
}

.name {
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  gap: 8px;
}

.said {
  display: flex;
  align-items: center;
  justify-content: space-between;
}
</style>
