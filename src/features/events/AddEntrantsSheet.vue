<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { LONGEST_LIST, readEntrants, type ListedEntrant } from '@/core/events/entrant-list'
import { LIMITS } from '@/core/model/limits'
import { spellingOf } from '@/core/queries/people'
import { newId } from '@/platform/random'
import { adoptPeople } from '@/storage/people'
import { useForm } from '@/stores/forms'
import { useGameList } from '@/stores/game-list'
import { usePeople } from '@/stores/people'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { shortened } from '@/text/sentences/names'
import TextArea from '@/ui/fields/TextArea.vue'
import PeopleChips from '@/widgets/players/PeopleChips.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { useEvent } from './open-event'

const sheets = useSheets()
const people = usePeople()
const { state, scope, record } = useEvent()
void Promise.allSettled([people.refresh(), useGameList().refresh()])

const { field, discard } = useForm(
  scope,
  'entrants',
  v.object({ text: v.string(), picked: v.array(v.string()) }),
  () => ({ text: '', picked: [] }),
)
const [text, picked] = [field('text'), field('picked')]

const entered = computed(() => state.value.entrants.map(({ name }) => name))
const listed = computed((): ListedEntrant[] => [
  ...picked.value.map((name) => ({ name })),
  ...(text.value.length > LONGEST_LIST
    ? []
    : readEntrants(text.value, [...entered.value, ...picked.value])),
])
const fresh = computed(() => listed.value.filter(({ fault }) => !fault))
const fault = computed(() => {
  const tooLong = listed.value.find((each) => each.fault === 'too-long')
  if (tooLong)
    return t('event.nameTooLong', { name: shortened(tooLong.name, 24), max: LIMITS.nameLength })
  const isTooMany =
    text.value.length > LONGEST_LIST || entered.value.length + fresh.value.length > LIMITS.entrants
  return isTooMany ? t('event.tooMany', { max: LIMITS.entrants }) : undefined
})

function toggle(name: string): void {
  if (entered.value.some((each) => spellingOf(each) === spellingOf(name))) return
  picked.value = picked.value.includes(name)
    ? picked.value.filter((each) => each !== name)
    : [...picked.value, name]
}

async function add(): Promise<void> {
  const entrants = fresh.value.map(({ name, group }) => ({
    id: newId(6),
    name,
    group,
    army: people.usualArmyOf(name),
  }))
  if (!(await record({ kind: 'entrants', entrants }))) return
  await sheets.closeSheet()
  discard()
  // They are offered next time, after those who have played on this phone.
  await adoptPeople(
    entrants.map(({ name }) => ({ name, at: 0 })),
    newId,
  ).catch(console.warn)
}
</script>

<template>
  <AppSheet :title="t('event.addPlayers')" tall @submit="add">
    <PeopleChips :chosen="[...entered, ...picked]" @pick="toggle($event.item.name)" />
    <TextArea
      v-model="text"
      :label="t('event.pasteLabel')"
      :placeholder="t('event.pasteExample')"
      rows="5"
    />
    <ul v-if="listed.length > 0" class="card rows">
      <li
        v-for="({ name, group, leftOut, fault: why }, at) in listed.slice(0, LIMITS.entrants)"
        :key="at"
        class="row"
      >
        <span class="grow"
          ><span class="row-title">{{ name }}</span
          ><span v-if="leftOut" class="small strong bad">{{
            t('event.leftOut', { text: leftOut })
          }}</span></span
        >
        <span class="small" :class="{ bad: why }">{{
          why === 'repeated' ? t('event.repeated') : group
        }}</span>
      </li>
    </ul>
    <template #dock>
      <AlertCard v-if="fault" tone="bad">{{ fault }}</AlertCard>
      <button class="button primary" :disabled="!!fault || fresh.length === 0">
        {{
          fresh.length > 0 ? t('event.addCount', { count: fresh.length }) : t('event.addPlayers')
        }}
      </button>
    </template>
  </AppSheet>
</template>
