<script setup lang="ts">
import { BLOCK_COLOURS } from '@/core/model/vocabulary'
import type { PlayerSetup, Standard } from '@/core/model/setup'
import { spellingOf, type PersonRow } from '@/core/queries/people'
import { withStartingArmy } from '@/core/queries/usual-army'
import { PLAYER_COUNT } from '@/core/rulesets/block-campaign/standard'
import { newId } from '@/platform/random'
import { usePeople } from '@/stores/people'
import PeopleChips from '@/widgets/players/PeopleChips.vue'
import { addPlayer, changePlayer, recolour } from './setup-edits'

/** A tap seats a person, with their colour and usual army, and a second tap frees the seat. */
const props = defineProps<{ draft: Standard }>()
const emit = defineEmits<{ change: [part: Standard] }>()
const people = usePeople()

const isFree = ({ name }: PlayerSetup): boolean => typeof name !== 'string'

function unseat({ item }: PersonRow): void {
  const { rules, setup } = props.draft
  const seat = setup.players.find(
    ({ name }) => typeof name === 'string' && spellingOf(name) === spellingOf(item.name),
  )
  if (!seat) return
  const freed = {
    rules,
    setup: changePlayer(setup, seat.id, { name: { code: seat.colour } }),
  }
  emit('change', rules.armies ? withStartingArmy(freed, seat.id, undefined) : freed)
}

function seat({ id, item }: PersonRow): void {
  const { rules, setup: before } = props.draft
  const needsSeat = !before.players.some(isFree) && before.players.length < PLAYER_COUNT.max
  const roomy = needsSeat ? addPlayer(rules, before, newId()) : before
  const free = roomy.players.find(isFree)
  if (!free) return
  // Nobody takes the colour of someone who is already seated.
  const colour = BLOCK_COLOURS.find(
    (each) =>
      each === item.colour &&
      roomy.players.every((other) => other.colour !== each || isFree(other)),
  )
  const setup = changePlayer(colour ? recolour(roomy, free, colour) : roomy, free.id, {
    name: item.name,
    person: id,
  })
  emit(
    'change',
    rules.armies
      ? withStartingArmy({ rules, setup }, free.id, people.usualArmyOf(item.name))
      : { rules, setup },
  )
}
</script>

<template>
  <PeopleChips
    :chosen="draft.setup.players.flatMap(({ name }) => (typeof name === 'string' ? name : []))"
    @pick="(person, wasChosen) => (wasChosen ? unseat(person) : seat(person))"
  />
</template>
