<script setup lang="ts">
import { WavesHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import { hasScenario } from '@/core/house-rules/winning-settings'
import { buildingKinds, buildingType, isIndustry } from '@/core/model/buildings'
import { LIMITS } from '@/core/model/limits'
import { sameData } from '@/core/model/plain-data'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { BuildingKind, PlaceKind } from '@/core/model/vocabulary'
import { excludes, siteFaults } from '@/core/places/buildings'
import { isVictoryCity } from '@/core/places/ownership'
import { withHolder } from '@/core/queries/setup-changes'
import { t } from '@/text/i18n'
import { currencyText } from '@/text/sentences/amounts'
import { buildingText } from '@/text/sentences/buildings'
import { namesIn } from '@/text/sentences/names'
import NumberField from '@/ui/fields/NumberField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import TextField from '@/ui/fields/TextField.vue'
import { usualValue, withDamageTo } from './blank-place'
import { buildingIcon } from './building-icons'
import OwnerChoice from './OwnerChoice.vue'
import StartingDamage from './StartingDamage.vue'

/** `inPlay` also asks who started with the place, which for a newcomer follows its holder. */
const props = defineProps<{
  table: Setup | State
  rules: Ruleset
  inPlay?: boolean
  isNewcomer?: boolean
  /** Also asks for each building's damage, as a game that is taken over needs. */
  withDamage?: boolean
}>()
const place = defineModel<PlaceSetup>({ required: true })

const first = place.value
const names = computed(() => namesIn(props.table))
const taken = computed(() =>
  props.table.places.filter(({ id }) => id !== first.id).map(({ name }) => names.value.of(name)),
)

function change(part: Partial<PlaceSetup>): void {
  place.value = { ...place.value, ...part }
}

function rename(text: string | null): void {
  if (text) change({ name: text === names.value.of(first.name) ? first.name : text })
}

function setKind(kind: PlaceKind): void {
  const { value, kind: was } = place.value
  change({ kind, value: value === usualValue(was) ? usualValue(kind) : value })
}

function setOwner(owner: Id | null): void {
  const follows = props.inPlay
    ? props.isNewcomer && place.value.originalOwner === place.value.owner
    : !props.rules.board
  if (follows) return change({ owner, originalOwner: owner })
  // Giving it back puts back what a change of sides did to its buildings.
  const { buildings } = first
  const isUntouched = sameData(
    place.value.buildings,
    withHolder(props.rules, props.table, first, place.value.owner).buildings,
  )
  place.value = withHolder(
    props.rules,
    props.table,
    isUntouched
      ? {
          ...place.value,
          owner: first.owner,
          buildings,
          ...(first.damage && { damage: first.damage }),
        }
      : place.value,
    owner,
  )
}

function setBuilding(kind: BuildingKind, stands: boolean): void {
  const { buildings } = place.value
  const rules = props.rules.buildings
  const gone = buildings.filter((each) => each === kind || (stands && excludes(rules, each, kind)))
  place.value = {
    ...gone.reduce((old, each) => withDamageTo(old, each), place.value),
    buildings: buildingKinds(rules).filter((each) =>
      each === kind ? stands : buildings.includes(each) && !gone.includes(each),
    ),
  }
}

function warning(kind: BuildingKind): string | undefined {
  const { buildings } = props.rules
  if (!buildings || !place.value.buildings.includes(kind)) return undefined
  const type = buildingType(buildings, kind)
  if (type.makesVictoryCity)
    return isVictoryCity(props.rules, place.value) ? undefined : t('places.notVictoryCity')
  // The printed set-up has industry where none may be built.
  const [fault] =
    first.buildings.includes(kind) && isIndustry(type) ? [] : siteFaults(type, place.value)
  return fault && t(`places.${fault}`)
}
</script>

<template>
  <div v-if="!rules.board" class="name-and-number">
    <TextField
      :model-value="names.of(place.name)"
      :label="t('fields.name')"
      :taken="taken"
      :max-length="LIMITS.nameLength"
      @update:model-value="rename"
    />
    <NumberField
      :model-value="place.value"
      :label="t('places.value', { currency: currencyText(rules) })"
      :max="LIMITS.placeValue"
      @update:model-value="$event !== null && change({ value: $event })"
    />
  </div>
  <SegmentedChoice
    v-if="!rules.board"
    :model-value="place.kind"
    :label="t('places.kind')"
    :options="rules.places?.kinds ?? []"
    :text="(kind) => t(`place.${kind}`)"
    @update:model-value="setKind"
  />
  <OwnerChoice
    :model-value="place.owner"
    :label="t('places.holder')"
    :table="table"
    @update:model-value="setOwner"
  />
  <OwnerChoice
    v-if="inPlay && !rules.board"
    :model-value="place.originalOwner"
    :label="t('places.starter')"
    :table="table"
    @update:model-value="change({ originalOwner: $event })"
  />
  <div class="card rows">
    <NumberField
      v-if="hasScenario(rules)"
      :model-value="place.objective || null"
      :label="t('places.objective')"
      :hint="t('places.objectiveHint')"
      :max="LIMITS.count"
      inline
      optional
      @update:model-value="change({ objective: $event ?? 0 })"
    />
    <SwitchRow
      v-if="!rules.board"
      :model-value="place.coast"
      :icon="WavesHorizontal"
      :title="t('places.hasCoast')"
      @update:model-value="change({ coast: $event })"
    />
    <template v-for="{ id: kind, makesVictoryCity } in rules.buildings?.types" :key="kind">
      <SwitchRow
        :model-value="place.buildings.includes(kind)"
        :icon="buildingIcon(kind)"
        :title="buildingText(kind)"
        :detail="makesVictoryCity ? t('places.makesVictoryCity') : undefined"
        :warning="warning(kind)"
        @update:model-value="setBuilding(kind, $event)"
      />
      <StartingDamage
        v-if="withDamage && rules.buildings && place.buildings.includes(kind)"
        v-model="place"
        :rules="rules.buildings"
        :kind="kind"
      />
    </template>
  </div>
</template>
