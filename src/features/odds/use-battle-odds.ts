import { onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue'
import type { UnitType } from '@/core/model/ruleset'
import type { Battle } from '@/core/odds/battle'
import type { Solved } from '@/core/odds/battle-odds'
import { reloadStaleBuild } from '@/platform/stale-build'

export type Answer = Solved | { refused: 'failed' }

/** Sums run in a worker. One that is overtaken is dropped, and the last answer stays until the next. */
export function useBattleOdds(question: () => [readonly UnitType[], Battle] | undefined): {
  answer: Ref<Answer | undefined>
  busy: Ref<boolean>
} {
  const answer = shallowRef<Answer>()
  const busy = ref(false)
  let worker: Worker | undefined

  function drop(): void {
    worker?.terminate()
    worker = undefined
    busy.value = false
  }

  function start(): Worker {
    const started = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' })
    started.onmessage = ({ data }: MessageEvent<Solved>): void => {
      if (started === worker) [answer.value, busy.value] = [data, false]
    }
    started.onerror = (error): void => {
      // An error with no message is a script that did not load.
      if (started !== worker || (!error.message && reloadStaleBuild())) return
      drop()
      answer.value = { refused: 'failed' }
    }
    return started
  }

  // As text, so that only a real change asks again, and no proxy is posted.
  watch(
    () => JSON.stringify(question() ?? null),
    (text) => {
      if (busy.value) drop()
      const asked: unknown = JSON.parse(text)
      if (!asked) return void (answer.value = undefined)
      busy.value = true
      ;(worker ??= start()).postMessage(asked)
    },
    { immediate: true },
  )
  onScopeDispose(drop)
  return { answer, busy }
}
