<script setup lang="ts">
import { FileUp, History, ListPlus, ScanLine, Undo2 } from '@lucide/vue'
import { useDropZone, useEventListener } from '@vueuse/core'
import { computed, ref } from 'vue'
import { totalOf, type ParsedArmy } from '@/army-lists/common/parsed-army'
import { sameData } from '@/core/model/plain-data'
import type { SheetCall } from '@/stores/sheet-params'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { armySizeText } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import { refusalText } from '@/text/sentences/parsed-army'
import FileButton from '@/ui/buttons/FileButton.vue'
import TextArea from '@/ui/fields/TextArea.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import { LazyDataReader } from '@/widgets/codes/lazy-codes'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { blankParsedArmy, parsedArmyOf, useArmyDraft, useWaitingLists } from './army-draft'
import { joined } from './review-edits'
import { useListReader } from './use-list-reader'
import WaitingLists from './WaitingLists.vue'

/** A text field lays out all that it holds, which for a very long paste would freeze the screen. */
const LONGEST_SHOWN = 100_000

const props = defineProps<{ scope: string; reviewSheet: SheetCall }>()
const sheets = useSheets()
const { draft } = useArmyDraft(props.scope)
const { draft: waiting } = useWaitingLists(props.scope)
const text = computed({
  get: () => draft.value.text ?? '',
  set: (typed) => (draft.value = { ...draft.value, text: typed || undefined }),
})
const isBegun = computed(() => draft.value.reading.units.length > 0 || !!draft.value.newUnit)

const isWaiting = (army: ParsedArmy): boolean => waiting.value.some((each) => sameData(each, army))
const mayResume = computed(() => isBegun.value && !isWaiting(draft.value.reading))

function resume(): void {
  sheets.openSheet(...props.reviewSheet)
}

function review(army: ParsedArmy, picked?: ParsedArmy[]): void {
  const { text: typed, reading: last, earlier } = draft.value
  const replaces = last.units.length > 0 && !sameData(last, army) && !isWaiting(last)
  draft.value = {
    text: typed,
    reading: army,
    picked,
    earlier: replaces ? last : army === earlier ? undefined : earlier,
  }
  resume()
}

function detailOf(army: ParsedArmy): string {
  return dotted(army.name, armySizeText(army.units.length, totalOf(army)))
}

function typeUnits(): void {
  if (isBegun.value && draft.value.reading.format === 'typed') resume()
  else review(blankParsedArmy())
}

const isScanning = ref(false)

function join(): void {
  const [first, ...others] = waiting.value
  if (first) review(joined([first, ...others]), waiting.value)
}

// A list that was left half reviewed waits on with its changes.
const [left, ...joinedTo] = draft.value.picked ?? []
if (left && joinedTo.length === 0 && isWaiting(left)) {
  const { reading } = draft.value
  const at = waiting.value.findIndex((list) => sameData(list, left))
  waiting.value = waiting.value.map((list, index) => (index === at ? reading : list))
  draft.value = { ...draft.value, picked: [reading] }
}

const { busy, refusals, read } = useListReader((armies, isAll) => {
  const [only] = armies
  if (only && isAll && armies.length === 1) return review(only)
  waiting.value = [...waiting.value, ...armies.filter((army) => !isWaiting(army))]
})

/** One file's refusal stands by the button. Those of several stand under the picker. */
const refused = computed(() => refusals.value.find(({ file }) => !file))

const { isOverDropZone } = useDropZone(document, {
  onDrop: (files, { dataTransfer }) => {
    const dragged = dataTransfer?.getData('text')
    if (files?.length) read(...files)
    else if (dragged) read(dragged)
  },
})

// A whole list that is pasted needs no further tap.
useEventListener(document, 'paste', (event) => {
  const { clipboardData } = event
  const pasted = clipboardData?.getData('text') ?? ''
  if (sheets.rule || isScanning.value) return
  if (!pasted) return read(...(clipboardData?.files ?? []))
  const isWhole =
    pasted.length > LONGEST_SHOWN || (!text.value.trim() && /\n.*\S|^\s*[<{]/.test(pasted))
  if (!isWhole) return
  event.preventDefault()
  text.value = pasted.length > LONGEST_SHOWN ? '' : pasted
  read(pasted)
})
</script>

<template>
  <AppSheet :title="t('armies.add')" rule="army-lists" tall @submit="read(text)">
    <slot />
    <WaitingLists
      v-if="waiting.length > 0"
      :lists="waiting"
      @pick="review($event, [$event])"
      @join="join"
      @clear="waiting = []"
    />
    <div v-if="mayResume || draft.earlier" class="card rows">
      <ListRow
        v-if="mayResume"
        :icon="History"
        :title="t('armies.resume')"
        :detail="detailOf(draft.reading)"
        @click="resume"
      />
      <ListRow
        v-if="draft.earlier"
        :icon="Undo2"
        :title="t('armies.earlier')"
        :detail="detailOf(draft.earlier)"
        @click="review(draft.earlier)"
      />
    </div>
    <div class="file">
      <FileButton class="row drop" :class="{ over: isOverDropZone }" multiple @pick="read">
        <FileUp :size="28" class="accent" />
        <span class="grow">
          <span class="row-title">{{ t('armies.pick') }}</span>
          <span class="small">{{ t('armies.pickDetail') }}</span>
        </span>
      </FileButton>
    </div>
    <template v-if="refusals.length > 0 && !refused">
      <h3 class="heading bad" role="alert">
        {{ t('armies.refusedFiles', { count: refusals.length }) }}
      </h3>
      <ul class="card rows">
        <li v-for="(each, index) in refusals" :key="index" class="row">
          <span class="grow">
            <span class="row-title">{{ each.file }}</span>
            <span class="small">{{ refusalText(each) }}</span>
          </span>
        </li>
      </ul>
    </template>
    <TextArea
      v-model="text"
      :label="t('armies.paste')"
      rows="3"
      :placeholder="t('armies.example')"
      autocapitalize="off"
    />
    <div class="card rows">
      <ListRow :icon="ListPlus" :title="t('armies.type')" @click="typeUnits" />
      <ListRow
        :icon="ScanLine"
        :title="t('codes.scanArmy')"
        :aria-expanded="isScanning"
        @click="isScanning = !isScanning"
      />
    </div>
    <LazyDataReader
      v-if="isScanning"
      kind="army"
      :title="t('codes.scanArmy')"
      :take="(code) => (code.kind === 'army' ? void review(parsedArmyOf(code.army)) : undefined)"
    />
    <slot name="saved" />
    <template v-if="busy || refused || text.trim()" #dock>
      <AlertCard v-if="busy" tone="plain">{{ t('armies.reading') }}</AlertCard>
      <AlertCard v-else-if="refused" tone="bad">{{ refusalText(refused) }}</AlertCard>
      <button v-if="text.trim()" class="button primary" :disabled="busy">
        {{ t('armies.read') }}
      </button>
    </template>
  </AppSheet>
</template>

<style scoped>
.file :deep(.drop) {
  padding: 16px var(--gutter);
  border: 2px dashed var(--accent);
  border-radius: var(--radius);
  background: var(--card);
}

.file :deep(.over) {
  border-style: solid;
  background: var(--wash);
}
</style>
