<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { endingOf, victoryCityTarget } from '@/core/endings/endings'
import { conflictsIn } from '@/core/house-rules/conflicts'
import { FORMAT } from '@/core/ledger/format'
import type { Game } from '@/core/ledger/game'
import { LIMITS } from '@/core/model/limits'
import { findById, groupBy } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import type { Scenario } from '@/core/model/saved-items'
import type { Standard } from '@/core/model/setup'
import { sidesOf } from '@/core/model/state'
import { settledSetup } from '@/core/queries/settled-setup'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { painted } from '@/platform/paint'
import { askToPersist } from '@/platform/persistent-storage'
import { newId } from '@/platform/random'
import { useDrafts } from '@/stores/drafts'
import { useExpectsGame } from '@/stores/expects-game'
import { useGameList } from '@/stores/game-list'
import { lazySheet } from '@/stores/lazy-loading'
import { useScreenNotice } from '@/stores/notice'
import { usePeople } from '@/stores/people'
import { showRulesOf } from '@/stores/rules-in-view'
import {
  CHECKLIST_KEY,
  defaultDraft,
  SETUP_SCOPE,
  useGameDraft,
  type GameDraft,
} from '@/stores/setup-draft'
import { useSheets } from '@/stores/sheets'
import { tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { conflictText } from '@/text/sentences/house-rules'
import { namesIn } from '@/text/sentences/names'
import { wayWonText } from '@/text/sentences/targets'
import TextField from '@/ui/fields/TextField.vue'
import ValidForm from '@/ui/fields/ValidForm.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import BattleTerms from './BattleTerms.vue'
import BoardPlaces from './BoardPlaces.vue'
import BoardSetup from './BoardSetup.vue'
import { suggestedName } from './game-name'
import SavedScenarios from './SavedScenarios.vue'
import { sidesWithoutCity, withCommonTarget } from './setup-edits'
import SetupHoldings from './SetupHoldings.vue'
import SetupPeople from './SetupPeople.vue'
import SetupPlayers from './SetupPlayers.vue'
import SetupPowers from './SetupPowers.vue'
import SetupTerms from './SetupTerms.vue'
import SetupTools from './SetupTools.vue'

const later = (): Promise<typeof import('./loaded-later')> => import('./loaded-later')
const SetupSheets = lazySheet(later)

const props = defineProps<{ standard: Standard; isRematch: boolean }>()
const router = useRouter()
const drafts = useDrafts()
const gameList = useGameList()
const expectsGame = useExpectsGame()
const { draft, discard } = useGameDraft(props.standard, props.isRematch)
showRulesOf(() => draft.value)
const notify = useScreenNotice()
const sheets = useSheets()
useDoubleTapGuard().raise()
painted()
  .then(later)
  .then(({ purgeDeleted }) => purgeDeleted(Date.now()))
  .catch(console.warn)

const takenNames = gameList.games.map(({ name }) => name)
const suggested = computed(() => suggestedName(draft.value.setup, takenNames))
const isDefault = computed(() => sameData(draft.value, defaultDraft(props.standard)))
const conflicts = computed(() => conflictsIn(draft.value.rules, draft.value.setup))
const faults = computed(() => {
  const { setup } = draft.value
  if (sidesOf(setup).length < 2) return [t('setup.oneSide')]
  const names = namesIn(setup)
  const twins = groupBy(setup.places, ({ name }) => names.of(name).toLowerCase()).filter(
    (alike) => alike.length > 1,
  )
  const cityless = endingOf(draft.value.rules, 'last-city') ? sidesWithoutCity(setup) : []
  return [
    ...twins.map(([{ name }]) => t('setup.twoPlaces', { name: names.of(name) })),
    ...cityless.map((side) => t('setup.noCity', names.side(side))),
    ...conflicts.value.slice(0, 1).map(conflictText),
  ]
})

/** A game that is taken over may be decided as it stands. */
const alreadyMet = computed(() => {
  const { rules, setup } = draft.value
  const { victory, claims: [claim] = [] } =
    faults.value.length > 0 ? {} : settledSetup(rules, setup)
  const met = victory ?? claim
  return (
    met &&
    t(victory ? 'setup.alreadyMet' : 'setup.alreadyReached', {
      ...namesIn(setup).side(met.side),
      how: wayWonText(met),
    })
  )
})

/** Whoever took its capital took its cash too. */
const unlooted = computed(() => {
  const { rules, setup } = draft.value
  return (rules.capitals ?? []).flatMap(({ player, place }) => {
    const [economy, capital] = [findById(setup.players, player), findById(setup.places, place)]
    return economy?.treasury && capital?.owner !== player
      ? t('setup.unlooted', {
          player: namesIn(setup).player(player),
          amount: moneyText(rules, economy.treasury),
        })
      : []
  })
})

/** Fields keep what was typed into them, so a reset draws them afresh. */
const resets = ref(0)
const starting = ref(false)

function change(part: Partial<GameDraft>): void {
  const before = draft.value
  draft.value = { ...before, ...part }
  const { players, places } = draft.value.setup
  if (players.length < before.setup.players.length || places.length < before.setup.places.length)
    offerBack(t('setup.removed'), before)
}

function offerBack(text: string, before: GameDraft): void {
  notify(text, { label: t('common.undo'), run: () => (draft.value = before) })
}

function useScenario({ rules, setup }: Scenario): void {
  const before = draft.value
  draft.value = { ...before, rules, setup }
  offerBack(t('scenario.loaded'), before)
}

function reset(): void {
  const before = draft.value
  discard()
  resets.value++
  offerBack(t('setup.wasReset'), before)
}

async function start(): Promise<void> {
  if (starting.value) return
  starting.value = true
  const { name = suggested.value, setup, rules: chosen } = draft.value
  // The teams may have changed since the target was set.
  const rules =
    setup.sides || !chosen.endings
      ? chosen
      : withCommonTarget(chosen, setup, victoryCityTarget(chosen) ?? 0)
  const noted = await usePeople().withPeopleNoted(settledSetup(rules, setup))
  const game: Game = { id: newId(), format: FORMAT, rules, setup: noted }
  const copyId = newId()
  void askToPersist()
  const loaded = await later().catch(console.warn)
  if (!loaded)
    notify(t('app.screenFailed'), { label: t('app.reload'), run: () => location.reload() })
  else if (await tryWrite(() => loaded.createGame(game, copyId, name, Date.now()))) {
    expectsGame.value = true
    // The ticks made so far go with the game.
    drafts.set(copyId, CHECKLIST_KEY, drafts.get(SETUP_SCOPE, CHECKLIST_KEY))
    drafts.discard(SETUP_SCOPE, CHECKLIST_KEY)
    // On a slow network a sheet may have been asked for meanwhile, and Back would lead to it.
    if (sheets.isOpen()) await sheets.closeSheet()
    await router.replace(`/game/${copyId}`)
    discard()
  }
  starting.value = false
}
</script>

<template>
  <ValidForm :key="resets" class="form" @submit="start">
    <!-- Enter in a field must not start the game. -->
    <button disabled hidden />
    <main class="body">
      <template v-if="draft.rules.board">
        <SetupPowers :setup="draft.setup" />
        <BoardSetup
          :setup="draft.setup"
          :rules="draft.rules"
          @update:setup="change({ setup: $event })"
          @update:rules="change({ rules: $event })"
        />
        <BoardPlaces :setup="draft.setup" :printed="standard.setup" :rules="draft.rules" />
      </template>
      <template v-else>
        <SetupPlayers
          :model-value="draft.setup"
          :rules="draft.rules"
          @update:model-value="change({ setup: $event })"
        />
        <SetupPeople :draft="draft" @change="change" />
        <BattleTerms v-if="draft.rules.armies" :draft="draft" @change="change" />
        <SetupTerms
          v-else
          :model-value="draft.rules"
          :setup="draft.setup"
          :conflicts="conflicts"
          @update:model-value="change({ rules: $event })"
        />
      </template>
      <SetupTools :rules="draft.rules" :table="draft.setup" />
      <template v-if="draft.rules.blocks">
        <SetupHoldings
          :model-value="draft.setup"
          :rules="draft.rules"
          @update:model-value="change({ setup: $event })"
        />
        <SavedScenarios :draft="draft" :is-sound="faults.length === 0" @use="useScenario" />
      </template>
      <TextField
        :model-value="draft.name ?? suggested"
        :label="t('setup.gameName')"
        :taken="takenNames"
        :max-length="LIMITS.gameNameLength"
        @update:model-value="$event && change({ name: $event === suggested ? undefined : $event })"
      />
      <button v-if="!isDefault" type="button" class="link" @click="reset">
        {{ t('setup.reset') }}
      </button>
    </main>
    <div class="dock">
      <AlertCard v-for="fault in faults" :key="fault" tone="bad" rule="ending">{{
        fault
      }}</AlertCard>
      <AlertCard v-for="text in unlooted" :key="text" tone="plain" rule="capitals">{{
        text
      }}</AlertCard>
      <AlertCard v-if="alreadyMet" tone="plain" rule="ending">{{ alreadyMet }}</AlertCard>
      <button class="button primary" :disabled="faults.length > 0" :aria-busy="starting">
        {{ t('setup.start') }}
      </button>
    </div>
  </ValidForm>
  <SetupSheets v-if="sheets.isOpen()" :draft="draft" @change="change" />
</template>

<style scoped>
.form {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
</style>
