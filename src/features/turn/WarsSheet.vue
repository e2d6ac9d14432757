<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { SetWarsSchema, warChangeEffects, withWarChange } from '@/core/actions/set-wars'
import { applyAll } from '@/core/model/apply'
import { atWar, type Player } from '@/core/model/state'
import { rivalsOf } from '@/core/wars/wars'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import WarChips from '@/widgets/players/WarChips.vue'

const props = defineProps<{ actor: Player }>()
const { scope, state, names } = useGame()
const edited = useEdited('set-wars')
const draftKey = `wars-${state.value.turn.serial}-${props.actor.id}`
const wars = useForm(scope, draftKey, v.pick(SetWarsSchema, ['wars']), () => ({
  wars: edited?.wars ?? [],
})).field('wars')
const declared = computed(() =>
  applyAll(state.value, warChangeEffects(state.value, props.actor, wars.value)),
)
</script>

<template>
  <ActionSheet
    :title="t('wars.title', { player: names.power(actor.id) })"
    :player="actor"
    rule="wars"
    tall
    :action="wars.length > 0 ? { kind: 'set-wars', actor: actor.id, wars } : null"
    :label="t('wars.commit')"
    :draft-key="draftKey"
  >
    <WarChips
      :rivals="rivalsOf(state, actor)"
      :names="names"
      :is-at-war="(other) => atWar(declared, actor.id, other)"
      @change="(other, isWar) => (wars = withWarChange(state, actor, wars, other, isWar))"
    />
  </ActionSheet>
</template>
