<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Standard } from '@/core/model/setup'
import type { RulesetId } from '@/core/model/vocabulary'
import { standardOf } from '@/core/rulesets/catalogue'
import { withPointLimit } from '@/core/unit-points/verdict'
import { useDrafts } from '@/stores/drafts'
import { useGameList } from '@/stores/game-list'
import { rememberedLimit } from '@/stores/last-point-limit'
import { usePeople } from '@/stores/people'
import { SETUP_SCOPE } from '@/stores/setup-draft'
import { t } from '@/text/i18n'
import { rulesetText } from '@/text/sentences/rulesets'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import SetupForm from './SetupForm.vue'

const props = defineProps<{ ruleset: RulesetId; rematch?: string }>()
const drafts = useDrafts()
const gameList = useGameList()
const standard = shallowRef<Standard>()

async function load(ruleset: RulesetId): Promise<void> {
  const stored = Promise.allSettled([
    drafts.load(SETUP_SCOPE),
    gameList.refresh(),
    usePeople().refresh(),
  ])
  const [loaded] = await Promise.all([standardOf(ruleset), stored])
  const limit = loaded.rules.armies && rememberedLimit()
  standard.value = limit
    ? { rules: withPointLimit(loaded.rules, limit), setup: { ...loaded.setup, limitAgreed: true } }
    : loaded
}

watch(() => props.ruleset, load, { immediate: true })
</script>

<template>
  <div class="screen">
    <ScreenHeader
      :title="rulesetText(ruleset)"
      :rule="
        standard?.rules.board
          ? 'board'
          : standard?.rules.armies
            ? 'point-limit'
            : standard?.rules.unitPoints
              ? 'deployment'
              : 'ending'
      "
    >
      <template #subtitle>
        <p class="small">{{ t(rematch ? 'library.rematch' : 'setup.subtitle') }}</p>
      </template>
    </ScreenHeader>
    <SetupForm
      v-if="standard?.rules.id === ruleset"
      :key="ruleset + rematch"
      :standard="standard"
      :is-rematch="!!rematch"
    />
  </div>
</template>
