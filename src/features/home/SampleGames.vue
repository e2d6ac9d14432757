<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { RulesetId } from '@/core/model/vocabulary'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { useGameList } from '@/stores/game-list'
import { preload } from '@/stores/lazy-loading'
import { useNotice } from '@/stores/notice'
import { t } from '@/text/i18n'
import { shortRulesetText } from '@/text/sentences/rulesets'
import GamePicture from './GamePicture.vue'
import { sampleOf } from '@/stores/sample-id'

const router = useRouter()
const gameList = useGameList()
const notice = useNotice()
const isStarting = ref(false)

async function made(ruleset: RulesetId): Promise<string | undefined> {
  await preload(router, '/game/any')
  return (await import('./store-sample')).storeSample(ruleset)
}

async function open(ruleset: RulesetId): Promise<void> {
  if (isStarting.value) return
  isStarting.value = true
  try {
    const copyId =
      gameList.games.find(
        (playthrough) =>
          sampleOf(playthrough) === ruleset && playthrough.summary?.progress.kind !== 'finished',
      )?.copyId ?? (await made(ruleset))
    if (!copyId) return
    await router.push(`/game/${copyId}`)
    const hint = notice.show(t('samples.hint'))
    const stop = router.afterEach(() => {
      stop()
      notice.dismiss(hint)
    })
  } catch (error) {
    console.warn(error)
    notice.show(t('app.screenFailed'))
  } finally {
    isStarting.value = false
  }
}
</script>

<template>
  <div class="samples">
    <p class="small">{{ t('home.samplesText') }}</p>
    <button
      v-for="id in RULESET_IDS"
      :key="id"
      type="button"
      class="button"
      :aria-label="t('home.sample', { ruleset: shortRulesetText(id) })"
      @click="open(id)"
    >
      <GamePicture :ruleset="id" />{{ shortRulesetText(id) }}
    </button>
  </div>
</template>

<style scoped>
.samples {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(9rem, 40%), 100%), 1fr));
  gap: 6px;
}

p {
  grid-column: 1 / -1;
  text-align: center;
}

.button {
  justify-content: start;
  padding-inline: 5px;
}
</style>
