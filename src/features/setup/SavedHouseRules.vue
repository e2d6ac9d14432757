<script setup lang="ts">
import { FileUp, Share2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { houseRulesIn, withHouseRules, type Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import type { HouseRules } from '@/core/model/saved-items'
import { readFile } from '@/formats/files/envelope'
import { readHouseRules, writeHouseRules } from '@/formats/files/house-rules-file'
import { useSavedItems } from '@/stores/saved-items'
import { shareFile, textFile } from '@/stores/send-file'
import { t } from '@/text/i18n'
import { fileFaultText } from '@/text/sentences/file-faults'
import { rulesetText } from '@/text/sentences/rulesets'
import FileButton from '@/ui/buttons/FileButton.vue'
import { showFirstFaultAround } from '@/ui/fields/form-faults'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import SavedRows from './SavedRows.vue'

const props = defineProps<{ standard: Ruleset; table: Table; isSound: boolean }>()
const rules = defineModel<Ruleset>({ required: true })

const saved = useSavedItems('houseRules')
const name = ref('')
const message = ref<{ tone: 'bad' | 'good' | 'plain'; text: string }>()
const fits = ({ ruleset }: HouseRules): boolean => ruleset === rules.value.id
const count = computed(() => (saved.rows.value ?? []).filter(({ item }) => fits(item)).length)

function make(title: string): HouseRules {
  return {
    name: title,
    ruleset: rules.value.id,
    changes: houseRulesIn(props.standard, rules.value, props.table),
  }
}

function use(set: HouseRules): void {
  const { rules: changed, refused } = withHouseRules(
    rules.value,
    props.standard,
    props.table,
    set.changes,
  )
  rules.value = changed
  message.value =
    refused.length > 0
      ? { tone: 'bad', text: t('house.refused', { count: refused.length }) }
      : undefined
}

function share(tap: Event): void {
  if (showFirstFaultAround(tap)) return
  const set = make(name.value || t('house.title'))
  void shareFile(textFile(`${set.name}.adjutant-rules`, writeHouseRules(set)))
}

async function open(file: File): Promise<void> {
  const read = await readFile(file, readHouseRules)
  if ('fault' in read)
    return void (message.value = { tone: 'bad', text: fileFaultText(read.fault) })
  const set = read.contents
  await saved.keep(set)
  if (!fits(set))
    return void (message.value = {
      tone: 'plain',
      text: t('house.otherRuleset', { name: set.name, ruleset: rulesetText(set.ruleset) }),
    })
  name.value = set.name
  use(set)
  message.value ??= { tone: 'good', text: t('kept.used', set) }
}
</script>

<template>
  <FoldedCard :title="t('house.sets')" :detail="t('house.setsDetail', { count })">
    <SavedRows
      v-model:name="name"
      :saved="saved"
      :fits="fits"
      :detail="({ changes }) => t('house.changes', { count: changes.length })"
      :make="isSound ? make : undefined"
      :name-label="t('house.setName')"
      @use="use"
    >
      <div class="pair">
        <button type="button" class="button" :disabled="!isSound" @click="share">
          <Share2 :size="18" />{{ t('house.share') }}
        </button>
        <FileButton class="button" @pick="open"
          ><FileUp :size="18" />{{ t('house.open') }}</FileButton
        >
      </div>
      <AlertCard v-if="message" :tone="message.tone">{{ message.text }}</AlertCard>
    </SavedRows>
  </FoldedCard>
</template>
