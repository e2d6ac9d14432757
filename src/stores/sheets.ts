import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { RuleId } from '@/core/model/vocabulary'

export type SheetParams = Record<string, string | undefined>

/**
 * Sheets and the rules are part of the address, so Back closes them and a reload keeps them.
 * The rules open over whatever is there, which stays mounted and so loses nothing.
 */
export const useSheets = defineStore('overlays', () => {
  const router = useRouter()
  const route = router.currentRoute
  /** History moves asynchronously. Meanwhile the overlay is hidden and cannot be closed twice. */
  const leaving = ref<'sheet' | 'step' | 'rule' | null>(null)
  /** How many history entries the open sheet has pushed. */
  const depth = ref(0)
  router.afterEach(() => {
    leaving.value = null
    depth.value = Number(router.options.history.state.sheetDepth ?? 0)
  })

  function param(name: string): string | undefined {
    const value = route.value.query[name]
    return typeof value === 'string' ? value : undefined
  }

  const sheet = computed(() => (leaving.value === 'sheet' ? undefined : param('sheet')))
  const rule = computed(() => (leaving.value === 'rule' ? undefined : param('rule')))

  /** Tells one open sheet from another. A look at the rules does not change it. */
  const address = computed(() =>
    JSON.stringify([route.value.path, { ...route.value.query, rule: undefined }]),
  )
  /** Counts the sheets that have appeared, so that the rules can stay above a late one. */
  const sheetsShown = ref(0)

  function openSheet(name: string, params: SheetParams = {}): void {
    void router.push({ query: { sheet: name, ...params }, state: { sheetDepth: depth.value + 1 } })
  }

  function swapSheet(name: string, params: SheetParams = {}): void {
    void router.replace({ query: { sheet: name, ...params } })
  }

  /** Closes every step of the sheet, and resolves once the history has moved. */
  async function closeSheet(): Promise<void> {
    if (leaving.value) return
    leaving.value = 'sheet'
    const entries = depth.value + Number(router.options.history.state.overScreen === true)
    await (depth.value > 0 ? travel(-entries) : router.replace({ query: {} }))
  }

  function previousSheet(): void {
    if (depth.value <= 1) return void closeSheet()
    if (leaving.value) return
    leaving.value = 'step'
    router.back()
  }

  /** Goes back to the sheet that this one interrupted, if it did. */
  function finishSheet(): unknown {
    return param('then') === 'back' ? previousSheet() : closeSheet()
  }

  function openRules(id: RuleId | 'all' = 'all'): void {
    const state = { sheetDepth: depth.value, overScreen: true }
    void router.push({ query: { ...route.value.query, rule: id }, state })
  }

  function closeRules(): void {
    if (leaving.value) return
    leaving.value = 'rule'
    if (router.options.history.state.overScreen) router.back()
    else void router.replace({ query: { ...route.value.query, rule: undefined } })
  }

  /** A tool takes the place of the rules, and once it is done with, leads back to the form beneath. */
  function leaveRulesFor(path: string, query: SheetParams = {}): void {
    const wasPushed = router.options.history.state.overScreen === true
    const staysHere = wasPushed && query.sheet && path === route.value.path
    const isBeneath = Object.entries(query).every(([name, value]) => param(name) === value)
    if (staysHere && isBeneath) return closeRules()
    const state = { sheetDepth: staysHere ? depth.value + 1 : 0, overScreen: false }
    const then = staysHere && depth.value > 0 ? 'back' : undefined
    void router.replace({ path, query: { ...query, then }, state })
  }

  function travel(delta: number): Promise<void> {
    return new Promise((resolve) => {
      const stop = router.afterEach(() => {
        stop()
        resolve()
      })
      router.go(delta)
    })
  }

  return {
    sheet,
    rule,
    depth,
    address,
    sheetsShown,
    param,
    openSheet,
    swapSheet,
    closeSheet,
    previousSheet,
    finishSheet,
    openRules,
    closeRules,
    leaveRulesFor,
  }
})
