import { onScopeDispose, ref, shallowRef, type Ref } from 'vue'
import type { ParsedArmy } from '@/army-lists/common/parsed-army'
import { BOUNDS, type Refused } from '@/army-lists/common/refusal'
import type { Outcome } from '@/army-lists/read-army'
import { reloadStaleBuild } from '@/platform/stale-build'

export interface Reader {
  busy: Ref<boolean>
  refused: Ref<Refused | undefined>
  read: (source: File | string) => Promise<void>
}

/** Reads in a worker, so that the screen never freezes. A new list, or leaving, drops the last. */
export function useListReader(onRead: (army: ParsedArmy) => void): Reader {
  const busy = ref(false)
  const refused = shallowRef<Refused>()
  let current: Worker | undefined

  function stop(): void {
    current?.terminate()
    current = undefined
    busy.value = false
  }

  async function read(source: File | string): Promise<void> {
    stop()
    refused.value = undefined
    if ((typeof source === 'string' ? source.length : source.size) > BOUNDS.bytes)
      return void (refused.value = { code: 'too-large' })

    const worker = new Worker(new URL('./list-reader.worker.ts', import.meta.url), {
      type: 'module',
    })
    const settle = (outcome: Outcome): void => {
      if (worker !== current) return
      stop()
      if ('refused' in outcome) return void (refused.value = outcome.refused)
      const fileName = typeof source === 'string' ? '' : source.name.replace(/\.\w+$/, '')
      onRead({ ...outcome.army, name: outcome.army.name || fileName })
    }
    const fail = (): void => settle({ refused: { code: 'unreadable' } })
    current = worker
    busy.value = true
    worker.onmessage = ({ data }: MessageEvent<Outcome>): void => settle(data)
    worker.onerror = (error): void => {
      // An error with no message is a script that did not load.
      if (error.message || !reloadStaleBuild()) fail()
    }
    if (typeof source === 'string') return worker.postMessage(source)
    await source
      .arrayBuffer()
      .then((bytes) => worker.postMessage(new Uint8Array(bytes), [bytes]), fail)
  }

  onScopeDispose(stop)
  return { busy, refused, read }
}
