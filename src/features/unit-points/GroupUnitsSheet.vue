<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import type { Action } from '@/core/actions/action'
import { canJoinSquadron } from '@/core/actions/regroup'
import type { Army, FieldedUnit } from '@/core/model/army'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import type { Id } from '@/core/model/values'
import { useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namedUnits, pointsText, sizeText, unitNameIn } from '@/text/sentences/army-units'
import { dotted } from '@/text/sentences/names'
import StepperRow from '@/ui/fields/StepperRow.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import PagedRows from '@/ui/layout/PagedRows.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'

/** Makes combined squads, or a squadron, of one unit and the others that are switched on. */
const props = defineProps<{ army: Army; unit: FieldedUnit; job: 'combine' | 'squadron' }>()
const sheets = useSheets()
const { scope, state } = useGame()

const isSquadron = props.job === 'squadron'
const title = unitNameIn(state.value.armies, props.unit.id)
const own = props.unit.kind === 'plain' ? props.unit.profile : undefined
const draftKey = `${props.job}-${props.unit.id}`
const FormSchema = v.object({ switchedOn: v.array(v.string()), size: v.number() })
const { field } = useForm(scope, draftKey, FormSchema, () => ({
  switchedOn: [],
  size: own?.models ?? 1,
}))
const [switchedOn, size] = [field('switchedOn'), field('size')]
/** A unit may have gone, or joined another, since it was switched on. */
const chosen = computed(() => switchedOn.value.filter((id) => findById(others.value, id)))

/** Those of the same name are the likeliest, and come first. */
const others = computed(() => {
  const names = new Map(namedUnits(props.army).map(({ name, scoring }) => [scoring.unit, name]))
  return props.army.units
    .filter((each) => each.kind === 'plain')
    .filter((each) => each.id !== props.unit.id && (!isSquadron || canJoinSquadron(each)))
    .map((each) => ({ ...each, name: names.get(each.id) ?? '' }))
    .sort((a, b) => Number(b.profile.name === own?.name) - Number(a.profile.name === own?.name))
})

const action = computed((): Action | null => {
  const { id } = props.unit
  if (isSquadron && size.value > 1) return { kind: 'declare-squadron', unit: id, size: size.value }
  if (chosen.value.length === 0) return null
  return { kind: isSquadron ? 'join-squadron' : 'combine-squads', units: [id, ...chosen.value] }
})

function choose(id: Id, on: boolean): void {
  switchedOn.value = on ? [...chosen.value, id] : chosen.value.filter((each) => each !== id)
}
</script>

<template>
  <ActionSheet
    :title="t(`special.${job}`)"
    :subtitle="title"
    :rule="isSquadron ? 'squadrons' : 'combined-units'"
    preview="dock"
    :action="action"
    :label="t(`special.commit-${job}`)"
    :draft-key="draftKey"
    :after="isSquadron ? sheets.previousSheet : undefined"
  >
    <div v-if="isSquadron && chosen.length === 0" class="card rows">
      <StepperRow
        v-model="size"
        :title="t('special.vehicles')"
        :detail="t('special.vehiclesDetail')"
        :min="1"
        :max="LIMITS.count"
      />
    </div>
    <template v-if="others.length > 0 && (!isSquadron || (size === 1 && (own?.models ?? 1) === 1))">
      <h3 class="heading">{{ t(`special.others-${job}`) }}</h3>
      <ul class="card rows">
        <PagedRows v-slot="{ item }" :items="others">
          <li>
            <SwitchRow
              :model-value="chosen.includes(item.id)"
              :title="item.name"
              :detail="dotted(pointsText(item.profile.cost), sizeText(item.profile))"
              @update:model-value="choose(item.id, $event)"
            />
          </li>
        </PagedRows>
      </ul>
    </template>
  </ActionSheet>
</template>
