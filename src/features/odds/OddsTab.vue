<script setup lang="ts">
import * as v from 'valibot'
import { computed, watch } from 'vue'
import { findById } from '@/core/model/lists'
import { powerIdOf, powersOf } from '@/core/model/powers'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import type { Theatre } from '@/core/odds/battle'
import { rulesFor, technologiesOf } from '@/core/powers/technologies'
import { targetsFor } from '@/core/queries/targets'
import { actingPlayer } from '@/core/queries/whose-go'
import { useDraft } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { buildingText } from '@/text/sentences/buildings'
import { dotted } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import { BattleFormSchema, battleKey, blankBattle, type Cast } from './battle-form'
import CompactSelect from './CompactSelect.vue'
import OddsPanel from './OddsPanel.vue'

const ChoiceSchema = v.object({
  turn: v.number(),
  attacker: v.string(),
  land: v.string(),
  sea: v.string(),
})

const sheets = useSheets()
const { scope, state, names } = useGame()
const unchosen = (): v.InferOutput<typeof ChoiceSchema> => ({
  turn: state.value.turn.serial,
  attacker: '',
  land: '',
  sea: '',
})
const { draft } = useDraft(scope, 'odds-sides', ChoiceSchema, unchosen)
/** Each turn starts again from the power to play. */
const choice = computed(() =>
  draft.value.turn === state.value.turn.serial ? draft.value : unchosen(),
)

const attacker = computed(
  () => findById(state.value.players, choice.value.attacker) ?? actingPlayer(state.value),
)
const enemies = computed(() =>
  powersOf(state.value).filter(({ side }) => side !== attacker.value?.side),
)
const places = computed(() =>
  attacker.value ? targetsFor(state.value, attacker.value).map(({ place }) => place) : [],
)

const { draft: landBattle } = useDraft(scope, battleKey('land'), BattleFormSchema, blankBattle)
// Once its territory is taken, the battle is over.
watch(
  () => choice.value.land !== '' && !findById(places.value, choice.value.land),
  (isTaken) => {
    if (!isTaken) return
    landBattle.value = { ...blankBattle(), order: landBattle.value.order }
    draft.value = { ...choice.value, land: '' }
  },
  { immediate: true },
)

const targets = computed(() =>
  places.value.flatMap((place) =>
    standingBuildings(place).map((building) => {
      const [name, { damage }] = [buildingText(building.kind), building]
      const text = dotted(
        names.value.place(place.id),
        damage > 0 ? t('odds.damaged', { building: name, damage }) : name,
      )
      return {
        id: `${place.id} ${building.kind}`,
        text,
        building,
        rules: rulesFor(state.value, place.owner, attacker.value?.id).buildings,
      }
    }),
  ),
)

const asOption = ({ id }: Player): { id: string; text: string } => ({
  id,
  text: names.value.power(id),
})

const opposition = computed(() => ({
  land: [
    { id: '', text: t('odds.anyTarget') },
    ...places.value
      .map(({ id }) => ({ id, text: names.value.place(id) }))
      .sort((a, b) => a.text.localeCompare(b.text)),
  ],
  sea: [{ id: '', text: t('odds.defender') }, ...enemies.value.map(asOption)],
}))

function opposing(at: Theatre): { place?: Place; defender?: Player } {
  const place = at === 'land' ? findById(places.value, choice.value.land) : undefined
  return {
    place,
    defender: findById(
      enemies.value,
      place ? place.owner && powerIdOf(state.value, place.owner) : choice.value.sea,
    ),
  }
}

/** The defender strikes back, at no place in particular. */
function swap(at: Theatre): void {
  const { defender } = opposing(at)
  if (defender)
    draft.value = { ...unchosen(), attacker: defender.id, sea: attacker.value?.id ?? '' }
}

function cast(at: Theatre): Partial<Cast> {
  const { place, defender } = opposing(at)
  const role = ({ id, colour }: Player): Cast['attacker'] => ({
    name: names.value.power(id),
    technologies: technologiesOf(state.value, id),
    colour,
  })
  return {
    ...(attacker.value && { attacker: role(attacker.value) }),
    ...(defender && { defender: role(defender) }),
    place: place && { name: names.value.place(place.id), value: place.value },
  }
}

function capture(): void {
  const as = attacker.value?.id
  const { place } = opposing('land')
  if (place) sheets.openSheet('capture-place', { as, place: place.id })
  else sheets.openSheet('capture', { as })
}
</script>

<template>
  <OddsPanel
    :scope="scope"
    :rules="{ ...state.rules, buildings: rulesFor(state, null, attacker?.id).buildings }"
    :cast="cast"
    :targets="targets"
    @swap="swap"
  >
    <template #default="{ at }">
      <div class="opponents">
        <PlayerBadge :player="attacker" />
        <CompactSelect
          :model-value="attacker?.id ?? ''"
          :label="t('odds.attacks')"
          :options="powersOf(state).map(asOption)"
          @update:model-value="draft = { ...unchosen(), attacker: $event }"
        />
        <template v-if="at">
          <span class="row-title" aria-hidden="true">{{ t('odds.versus') }}</span>
          <CompactSelect
            class="target"
            :model-value="findById(opposition[at], choice[at])?.id ?? ''"
            :label="t('odds.target')"
            :options="opposition[at]"
            @update:model-value="draft = { ...choice, [at]: $event }"
          />
        </template>
      </div>
    </template>
    <template v-if="!state.result" #landAction>
      <button type="button" class="button primary" @click="capture">{{ t('odds.capture') }}</button>
    </template>
  </OddsPanel>
</template>

<style scoped>
.opponents {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
}

select {
  flex: 1 1 6.5rem;
}

.target {
  flex: 3 1 7.5rem;
}

@container (max-width: 21em) {
  .badge {
    display: none;
  }

  .target {
    flex-basis: 6.5rem;
  }
}
</style>
