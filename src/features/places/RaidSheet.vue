<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { raidedPlace, strikeDamage, StrikeSchema, type Strike } from '@/core/actions/raid'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import type { BuildingKind } from '@/core/model/vocabulary'
import { rulesFor } from '@/core/powers/technologies'
import { useDraft } from '@/stores/drafts'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { placeInSentence } from '@/text/sentences/places'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import BuildingState from './BuildingState.vue'
import DamagePad from './DamagePad.vue'
import DiceTray from './DiceTray.vue'

const METHODS = ['entered', 'rolled'] as const
const FormSchema = v.object({ method: v.picklist(METHODS), strikes: v.array(StrikeSchema) })

const props = defineProps<{ actor: Player; place: Place }>()
const { scope, state, names } = useGame()
const edited = useEdited('raid')

// Dice once rolled are kept, so that Back is neither a loss nor a second chance.
const draftKey = `raid-${props.actor.id}-${props.place.id}-${state.value.turn.serial}`
const { draft: form } = useDraft(scope, draftKey, FormSchema, () => ({
  method: edited?.strikes[0]?.kind ?? 'entered',
  strikes: edited?.place === props.place.id ? edited.strikes : [],
}))

const targets = computed(() =>
  standingBuildings(raidedPlace(state.value, props.actor, props.place).bombed),
)
const rules = computed(() => rulesFor(state.value, props.place.owner, props.actor.id))
const strikes = computed(() => targets.value.flatMap(({ kind }) => strikeOn(kind) ?? []))
const losesBlocks = computed(
  () =>
    state.value.rules.blocks &&
    strikes.value.some(
      (strike) => strike.kind === 'rolled' && strike.bombDice.length < strike.defenceDice.length,
    ),
)

/** Each building has one result, entered or rolled, whichever of the two is in view. */
function strikeOn(building: BuildingKind): Strike | undefined {
  return form.value.strikes.findLast((each) => each.building === building)
}

function setStrike(building: BuildingKind, strike: Strike | undefined): void {
  const others = form.value.strikes.filter((each) => each.building !== building)
  form.value = { ...form.value, strikes: strike ? [...others, strike] : others }
}

function otherMethodText(building: BuildingKind): string | undefined {
  const [strike, { buildings }] = [strikeOn(building), rules.value]
  if (!strike || !buildings || strike.kind === form.value.method) return undefined
  return t(`raid.kept-${strike.kind}`, { damage: strikeDamage(buildings, strike) })
}
</script>

<template>
  <ActionSheet
    :title="
      t('raid.title', {
        player: names.power(actor.id),
        place: placeInSentence(state, place.id, names),
      })
    "
    :subtitle="t(`raid.how-${form.method}`)"
    :player="actor"
    rule="bombing"
    tall
    :full="targets.length > 1"
    :action="
      strikes.length > 0 ? { kind: 'raid', actor: actor.id, place: place.id, strikes } : null
    "
    :label="t('raid.commit')"
    :draft-key="draftKey"
    preview="dock"
  >
    <template #bar>
      <SegmentedChoice
        :model-value="form.method"
        :label="t('raid.dice')"
        :options="METHODS"
        :text="(each) => t(`raid.${each}`)"
        @update:model-value="form = { ...form, method: $event }"
      />
    </template>
    <p v-if="targets.length === 0" class="card small">{{ t('raid.nothingStands') }}</p>
    <template v-if="rules.buildings">
      <section v-for="building in targets" :key="building.kind" class="card stack target">
        <BuildingState :rules="rules" :building="building" brief />
        <p v-if="otherMethodText(building.kind)" class="small strong accent">
          {{ otherMethodText(building.kind) }}
        </p>
        <KeepAlive>
          <component
            :is="form.method === 'entered' ? DamagePad : DiceTray"
            :rules="rules.buildings"
            :building="building"
            :model-value="strikeOn(building.kind)"
            @update:model-value="setStrike(building.kind, $event)"
          />
        </KeepAlive>
      </section>
    </template>
    <template #dock>
      <AlertCard v-if="losesBlocks" tone="plain">{{ t('raid.noteLosses') }}</AlertCard>
    </template>
  </ActionSheet>
</template>

<style scoped>
.target {
  gap: 2px;
  padding-block: 5px 3px;
}
</style>
