<script setup lang="ts">
import { Plus } from '@lucide/vue'
import * as v from 'valibot'
import { computed, ref } from 'vue'
import {
  actionForCaptures,
  CaptureSeveralSchema,
  placesCaptured,
} from '@/core/actions/capture-several'
import { decide, offers } from '@/core/actions/decide'
import { applyAll } from '@/core/model/apply'
import { findById } from '@/core/model/lists'
import { sideOf, type Place, type Player } from '@/core/model/state'
import { isFriendly } from '@/core/places/ownership'
import { isOutOfRange } from '@/core/production/levy'
import { frontWeights, targetsFor } from '@/core/queries/targets'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { captureVerb, placeText } from '@/text/sentences/places'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import ConsequenceList from '@/widgets/actions/ConsequenceList.vue'
import { captureTotals, captureWarnings } from './capture-totals'
import CaptureSummary from './CaptureSummary.vue'
import CaptureTiming from './CaptureTiming.vue'
import EditPlaceLink from './EditPlaceLink.vue'
import MongoliaReminder from './MongoliaReminder.vue'
import { byReach } from './place-groups'
import PlacePicker from './PlacePicker.vue'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { scope, state, names } = useGame()
const edited = useEdited('capture', 'capture-several')

const draftKey = `capture-${state.value.turn.serial}-${props.actor.id}`
const ticked = useForm(scope, draftKey, v.pick(CaptureSeveralSchema, ['places']), () => ({
  places: edited ? placesCaptured(edited) : [],
})).field('places')
const targets = computed(() => targetsFor(state.value, props.actor))
/** A tick from before is dropped if the place has been taken or freed in another way since. */
const stale = state.value.places.filter(
  ({ id, owner }) =>
    ticked.value.includes(id) &&
    sideOf(state.value, owner) === props.actor.side &&
    !targets.value.some(({ place }) => place.id === id),
)
if (stale.length > 0) ticked.value = ticked.value.filter((id) => !findById(stale, id))

const places = computed(() => ticked.value.flatMap((id) => findById(state.value.places, id) ?? []))
const chosen = computed(() => places.value.map(({ id }) => id))
const action = computed(() =>
  chosen.value.length > 0 ? actionForCaptures(props.actor.id, chosen.value) : null,
)
const effects = computed(() => (action.value ? decide(state.value, action.value).effects : []))
const after = computed(() => applyAll(state.value, effects.value))

const groups = computed(() => byReach(state.value.rules, targets.value))
const front = frontWeights(state.value, props.actor)
for (const id of chosen.value) front.set(id, 1000)

const wantsDetails = ref(false)
const showsDetails = computed(() => wantsDetails.value && !!action.value)

const label = computed(() => {
  const [place, ...others] = places.value
  if (!place) return t('actions.capture')
  if (others.length > 0) {
    const kind = others.every((other) => other.kind === place.kind) ? place.kind : 'site'
    const word = kind === 'city' || kind === 'territory' ? kind : 'mixed'
    return t(`capture.several-${word}`, { count: places.value.length })
  }
  const verb = captureVerb(state.value, place, props.actor)
  return t(`capture.commit-${verb}`, { place: names.value.place(place.id) })
})

function toggle({ id }: Place): void {
  const others = chosen.value.filter((each) => each !== id)
  ticked.value = others.length < chosen.value.length ? others : [...others, id]
  if (ticked.value.length === 0) wantsDetails.value = false
}

function refusal(place: Place): string {
  const values = { place: names.value.place(place.id), player: names.value.power(props.actor.id) }
  if (isFriendly(state.value, place, props.actor) && !place.owner)
    return t('objections.own-side-ward', values)
  if (!isFriendly(state.value, place, props.actor) && isOutOfRange(state.value, place, props.actor))
    return t('objections.barred-range', values)
  const key = isFriendly(state.value, place, props.actor) ? 'capture.yours' : 'capture.impassable'
  return t(key, values)
}
</script>

<template>
  <ActionSheet
    :title="t('capture.pick', { player: names.power(actor.id) })"
    :player="actor"
    rule="capture"
    tall
    :full="!!state.rules.board"
    preview="none"
    :action="action"
    :label="label"
    :draft-key="draftKey"
  >
    <PlacePicker
      v-show="!showsDetails"
      v-bind="{ groups, front, chosen, refusal }"
      :preview="after"
      :detail="(place) => placeText(state.rules, place)"
      :empty="t('capture.none')"
      @pick="toggle"
    />
    <ConsequenceList
      v-if="showsDetails || !state.rules.board"
      class="card"
      :consequences="consequencesOf(effects, state, after)"
    />
    <EditPlaceLink v-if="places[0] && places.length === 1" :place="places[0]" />
    <button
      v-if="offers(state, 'add-place') && !showsDetails"
      type="button"
      class="button"
      @click="sheets.openSheet('add-place', { captor: actor.id })"
    >
      <Plus :size="18" />{{ t('places.add') }}
    </button>
    <template #dock>
      <CaptureSummary
        v-model:details="wantsDetails"
        :places="places"
        :totals="captureTotals(effects, [state, after], actor)"
        :warnings="captureWarnings(effects, [state, after])"
        @drop="toggle"
      />
      <MongoliaReminder :actor="actor" :places="places" />
      <CaptureTiming :actor="actor" :places="places" />
    </template>
  </ActionSheet>
</template>
