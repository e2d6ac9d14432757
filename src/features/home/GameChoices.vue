<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { groupBy } from '@/core/model/lists'
import { MANIFESTS } from '@/core/rulesets/manifests'
import { textIn } from '@/text/i18n'
import GamePicture from './GamePicture.vue'

const BOXES = groupBy(MANIFESTS, ({ box }) => box)

/** On a slow network the set-up takes a while to come. */
const asked = ref('')
const router = useRouter()
const forget = (): void => void (asked.value = '')
onUnmounted(router.onError(forget))
onUnmounted(router.afterEach(forget))
</script>

<template>
  <div class="choices">
    <template v-for="games in BOXES" :key="games[0].box">
      <RouterLink
        :to="`/new/${games[0].id}`"
        class="choice"
        :class="{ boxed: games.length > 1 }"
        :aria-busy="asked === games[0].id || undefined"
        @click.exact="asked = games[0].id"
      >
        <GamePicture :ruleset="games[0].id" class="cover" />
        <span class="row-title">{{ textIn('rulesets.*', `onBox.${games[0].box}`) }}</span>{{ ' ' }}
        <span class="small">{{ textIn('rulesets.*', `about.${games[0].box}`) }}</span>
      </RouterLink>
      <div v-if="games.length > 1" class="editions">
        <RouterLink
          v-for="{ id } in games"
          :key="id"
          :to="`/new/${id}`"
          :aria-busy="asked === id || undefined"
          @click.exact="asked = id"
        >
          <span class="row-title">{{ textIn('rulesets.*', `choice.${id}`) }}</span>{{ ' ' }}
          <span class="small">{{ textIn('rulesets.*', `edition.${id}`) }}</span>
        </RouterLink>
      </div>
    </template>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(8.5rem, 40%), 100%), 1fr));
  grid-auto-flow: dense;
  gap: 10px;
}

.choice {
  display: grid;
  align-content: start;
  gap: 2px;
  padding-bottom: 8px;
  border-bottom: 3px solid var(--edge);
  border-radius: var(--radius);
  outline-offset: 2px;
  background: var(--card);
}

.choice:active {
  border-bottom-color: transparent;
}

.choice .cover {
  width: 100%;
  height: auto;
  aspect-ratio: var(--cover-shape, 4 / 3);
  margin-bottom: 6px;
  border-radius: var(--radius) var(--radius) 0 0;
}

.boxed {
  margin-bottom: -10px;
  border-bottom: 0;
  border-radius: var(--radius) var(--radius) 0 0;
}

/* It joins the card above it, whose games these are. */
.editions {
  display: flex;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: 4px;
  padding: 5px;
  border-bottom: 3px solid var(--edge);
  border-radius: 0 var(--radius) var(--radius);
  background: var(--card);
}

.editions a {
  display: grid;
  flex: 1 1 0;
  min-width: max-content;
  min-height: var(--target);
  place-content: center;
  padding-inline: 3px;
  border-radius: 6px;
  background: var(--inset);
  text-align: center;
}

.choice span {
  padding-inline: 9px 4px;
}

.row-title {
  text-wrap: balance;
}

.small {
  font-size: 0.75rem;
  line-height: 1.25;
}

@container (min-width: 36em) {
  .choices {
    grid-template-columns: repeat(4, 1fr);
  }
}
</style>
