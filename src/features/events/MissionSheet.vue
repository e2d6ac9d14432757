<script setup lang="ts">
import { Plus, QrCode, Trash } from '@lucide/vue'
import * as v from 'valibot'
import { computed, ref } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { updateById } from '@/core/model/lists'
import { MissionSchema, type Mission } from '@/core/model/mission'
import { newId } from '@/platform/random'
import type { SavedRow } from '@/storage/saved-items'
import { useDraft } from '@/stores/drafts'
import { TypedNumberSchema, TypedTextSchema } from '@/stores/forms'
import { useLastPointLimit } from '@/stores/last-point-limit'
import { useNotice } from '@/stores/notice'
import type { SavedItems } from '@/stores/saved-items'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import NumberField from '@/ui/fields/NumberField.vue'
import StepperRow from '@/ui/fields/StepperRow.vue'
import TextField from '@/ui/fields/TextField.vue'
import DataCode from '@/widgets/codes/DataCode.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const LineSchema = v.object({
  id: v.string(),
  label: TypedTextSchema,
  points: TypedNumberSchema,
  most: v.number(),
})
const FormSchema = v.object({
  name: TypedTextSchema,
  limit: TypedNumberSchema,
  bonuses: v.array(LineSchema),
})
type Form = v.InferOutput<typeof FormSchema>

/** Without `kept`, it makes a new one. */
const props = defineProps<{ scope: string; saved: SavedItems<Mission>; kept?: SavedRow<Mission> }>()
const sheets = useSheets()
const notice = useNotice()

const { name = null, limit = useLastPointLimit().value, bonuses = [] } = props.kept?.item ?? {}
const draftKey = `mission-${props.kept?.id ?? 'new'}`
const { draft: form, discard } = useDraft(props.scope, draftKey, FormSchema, (): Form => ({
  name,
  limit,
  bonuses: bonuses.map((bonus, at) => ({ ...bonus, id: String(at) })),
}))
const mission = computed(() => {
  const { success, output } = v.safeParse(MissionSchema, form.value)
  return success ? output : undefined
})
const otherNames = (props.saved.rows.value ?? []).flatMap(({ id, item }) =>
  id === props.kept?.id ? [] : item.name,
)
const isPassing = ref(false)

function setBonuses(lines: Form['bonuses']): void {
  form.value = { ...form.value, bonuses: lines }
}

function change(id: string, part: Partial<Form['bonuses'][number]>): void {
  setBonuses(updateById(form.value.bonuses, id, (line) => ({ ...line, ...part })))
}

async function save(): Promise<void> {
  if (!mission.value || !(await props.saved.keep(mission.value, props.kept?.id))) return
  await sheets.closeSheet()
  discard()
}

async function remove({ id, item }: SavedRow<Mission>): Promise<void> {
  const { saved } = props
  await sheets.closeSheet()
  if (await saved.remove(id))
    notice.show(t('missions.deleted', { name: item.name }), {
      label: t('common.undo'),
      run: () => saved.keep(item, id),
    })
}
</script>

<template>
  <AppSheet
    :title="kept?.item.name ?? t('missions.new')"
    rule="bonuses"
    tall
    :draft="{ scope, key: draftKey }"
    @submit="save"
  >
    <DataCode
      v-if="isPassing && mission"
      :contents="{ kind: 'mission', mission }"
      :title="mission.name"
    />
    <template v-else>
      <!-- Enter in a field must not close the sheet. -->
      <button disabled hidden />
      <div class="name-and-number">
        <TextField
          :model-value="form.name"
          :label="t('fields.name')"
          :max-length="LIMITS.gameNameLength"
          :taken="otherNames"
          @update:model-value="form = { ...form, name: $event }"
        />
        <NumberField
          :model-value="form.limit"
          :label="t('setup.limit')"
          :min="1"
          :max="LIMITS.score"
          @update:model-value="form = { ...form, limit: $event }"
        />
      </div>
      <section
        v-for="({ id, label, points, most }, at) in form.bonuses"
        :key="id"
        class="card bonus"
        role="group"
        :aria-label="t('missions.bonusNumber', { number: at + 1 })"
      >
        <div class="name-and-number">
          <TextField
            :model-value="label"
            :label="t('missions.bonusFor')"
            :max-length="LIMITS.nameLength"
            :taken="form.bonuses.slice(0, at).map((line) => line.label ?? '')"
            @update:model-value="change(id, { label: $event })"
          />
          <NumberField
            :model-value="points"
            :label="t('verdict.unitPoints')"
            :min="-LIMITS.amount"
            :max="LIMITS.amount"
            :fault="points === 0 ? t('score.zero') : undefined"
            @update:model-value="change(id, { points: $event })"
          />
        </div>
        <div class="row">
          <IconButton
            :icon="Trash"
            :label="t('missions.removeBonus')"
            @click="setBonuses(form.bonuses.filter((line) => line.id !== id))"
          />
          <StepperRow
            :model-value="most"
            :title="t('missions.most')"
            :detail="t(most === 1 ? 'missions.tickBox' : 'missions.counter')"
            :min="1"
            :max="LIMITS.count"
            @update:model-value="change(id, { most: $event })"
          />
        </div>
      </section>
      <button
        v-if="form.bonuses.length < LIMITS.missionBonuses"
        type="button"
        class="button"
        @click="setBonuses([...form.bonuses, { id: newId(), label: null, points: null, most: 1 }])"
      >
        <Plus :size="18" />{{ t('missions.addBonus') }}
      </button>
      <div v-if="kept" class="pair">
        <button type="button" class="button" :disabled="!mission" @click="isPassing = true">
          <QrCode :size="18" />{{ t('codes.passOn') }}
        </button>
        <button type="button" class="button bad" @click="remove(kept)">
          <Trash :size="18" />{{ t('missions.delete') }}
        </button>
      </div>
    </template>
    <template #dock
      ><button class="button primary">
        {{ t(isPassing ? 'common.done' : 'common.save') }}
      </button></template
    >
  </AppSheet>
</template>

<style scoped>
.bonus {
  padding-bottom: 0;
}

.bonus > .row {
  gap: 4px;
  padding: 0;
}
</style>
