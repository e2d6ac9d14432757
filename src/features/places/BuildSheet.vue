<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { spendable } from '@/core/economy/treasury'
import { findById } from '@/core/model/lists'
import { buildingIn, type Place, type Player } from '@/core/model/state'
import { FACILITY_KINDS, type FacilityKind } from '@/core/model/vocabulary'
import { siteFault } from '@/core/places/buildings'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { buildingText, buildingWords } from '@/text/sentences/places'
import SearchField from '@/ui/fields/SearchField.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import { BUILDING_ICONS } from '@/widgets/places/building-icons'
import { SEARCH_FROM } from '@/widgets/places/find-places'
import { usePlaceSearch } from '@/widgets/places/use-place-search'
import { siteText } from './site-text'

const props = defineProps<{ actor: Player }>()
const sheets = useSheets()
const { scope, state, names, money } = useGame()

const edited = useEdited('build')
const only = sheets.param('place')
const own = computed(() =>
  state.value.places
    .filter(({ id, owner }) => (only ? id === only : owner === props.actor.id))
    .sort((a, b) => Number(hasRuin(b)) - Number(hasRuin(a)) || b.value - a.value),
)
const FormSchema = v.object({
  chosen: v.optional(v.object({ place: v.string(), building: v.picklist(FACILITY_KINDS) })),
})
const draftKey = `build-${state.value.turn.serial}-${props.actor.id}-${only ?? ''}`
const picked = useForm(scope, draftKey, FormSchema, () => ({
  chosen: edited && { place: edited.place, building: edited.building },
})).field('chosen')
/** A place that has left the list takes the choice with it. */
const chosen = computed(() => {
  const place = findById(own.value, picked.value?.place)
  return (
    place &&
    picked.value && { ...picked.value, rebuilds: !!buildingIn(place, picked.value.building) }
  )
})

const { query, found } = usePlaceSearch(
  () => state.value,
  () => own.value,
)
const places = computed(() => found.value ?? own.value)

function hasRuin(place: Place): boolean {
  return place.buildings.some(({ destroyed }) => destroyed)
}

function option(
  place: Place,
  kind: FacilityKind,
): { note: string; stands: boolean; unfit: boolean } {
  const rules = state.value.rules.buildings
  const existing = buildingIn(place, kind)
  if (!rules || (existing && !existing.destroyed))
    return { note: t('build.stands'), stands: true, unfit: false }
  const fault = siteFault(rules, place, kind)
  const cost = money(rules.facilities[kind].cost)
  const note = fault ? t(`build.${fault}`) : existing ? t('build.rebuild', { cost }) : cost
  return { note, stands: false, unfit: fault !== undefined }
}
</script>

<template>
  <ActionSheet
    :title="t('build.title', { player: names.player(actor.id) })"
    :subtitle="t('common.toSpend', { amount: money(spendable(actor)) })"
    :player="actor"
    rule="building"
    tall
    preview="dock"
    :action="
      chosen
        ? { kind: 'build', actor: actor.id, place: chosen.place, building: chosen.building }
        : null
    "
    :label="
      chosen
        ? t(chosen.rebuilds ? 'build.commitAgain' : 'build.commit', buildingWords(chosen.building))
        : t('actions.build')
    "
    :draft-key="draftKey"
  >
    <template v-if="own.length >= SEARCH_FROM" #bar
      ><SearchField v-model="query" :label="t('places.search')"
    /></template>
    <p v-if="places.length === 0" class="card small">
      {{ t(found ? 'places.noMatch' : 'build.nowhere') }}
    </p>
    <div
      v-for="place in places"
      :key="place.id"
      class="site"
      role="group"
      :aria-label="names.place(place.id)"
    >
      <h3 class="heading">{{ siteText(state, place.id, actor) }}</h3>
      <div class="tiles">
        <button
          v-for="kind in FACILITY_KINDS"
          :key="kind"
          type="button"
          class="tile"
          :class="{ unfit: option(place, kind).unfit }"
          :disabled="option(place, kind).stands"
          :aria-pressed="chosen?.place === place.id && chosen.building === kind"
          @click="picked = { place: place.id, building: kind }"
        >
          <component :is="BUILDING_ICONS[kind]" :size="20" />
          {{ buildingText(kind) }}
          <span class="note">{{ option(place, kind).note }}</span>
        </button>
      </div>
    </div>
  </ActionSheet>
</template>

<style scoped>
.site {
  display: grid;
  gap: 6px;
}

.heading {
  margin-top: 2px;
}

.tile {
  gap: 0;
  padding-block: 6px;
}

.note {
  font-weight: 400;
}

.unfit[aria-pressed='false'] {
  border-style: dashed;
  background: none;
  color: var(--muted);
}
</style>
