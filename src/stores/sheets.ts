import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { sameData } from '@/core/model/plain-data'
import type { RuleId } from '@/core/model/vocabulary'
import { queryOf, SheetHistory, type Query } from './sheet-history'
import type { SheetName } from './sheet-names'
import type { ParamName, SheetCall } from './sheet-params'

function queryFor(...[sheet, params]: SheetCall): Query {
  return queryOf({ sheet, ...params })
}

/**
 * Sheets and the rules are part of the address, so Back closes them and a reload keeps them.
 * The rules open over whatever is there, which stays mounted and so loses nothing.
 */
export const useSheets = defineStore('sheets', () => {
  const router = useRouter()
  const history = new SheetHistory(router)
  const trail = history.shown
  const query = computed(() => trail.value.at(-1) ?? {})
  const withoutRules = computed(() => queryOf({ ...query.value, rule: undefined }))
  const beneath = computed(() => trail.value.slice(0, -1))
  const path = computed(() => router.currentRoute.value.path)

  /** An address can be typed, so what this gives has to be checked. */
  function param(name: ParamName): string | undefined {
    return query.value[name]
  }

  function isOpen(name?: SheetName): boolean {
    return name ? param('sheet') === name : param('sheet') !== undefined
  }

  /** How many sheets lead to this one, itself included. */
  const depth = computed(() => trail.value.filter(({ sheet, rule }) => sheet && !rule).length)

  function openSheet(...call: SheetCall): void {
    const opened = queryFor(...call)
    if (!sameData(opened, query.value)) void history.show([...trail.value, opened])
  }

  function swapSheet(...call: SheetCall): void {
    void history.show([...beneath.value, queryFor(...call)])
  }

  /** Closes every step of the sheet at once, and resolves when the address has followed. */
  function closeSheet(): Promise<void> {
    return history.show([{}])
  }

  function previousSheet(): void {
    void (depth.value > 1 ? history.show(beneath.value) : closeSheet())
  }

  /** Goes back to the sheet that this one interrupted, if it did. */
  function finishSheet(): unknown {
    return param('then') === 'back' ? previousSheet() : closeSheet()
  }

  function openRules(rule: RuleId | 'all' = 'all'): void {
    if (param('rule') !== rule) void history.show([...trail.value, { ...query.value, rule }])
  }

  function closeRules(): void {
    if (!param('rule')) return
    void history.show(beneath.value.length > 0 ? beneath.value : [withoutRules.value])
  }

  /** A tool takes the place of the rules, and once it is done with, leads back to the form beneath. */
  function leaveRulesFor(to: string, sheet?: SheetCall): void {
    const tool = sheet ? queryFor(...sheet) : {}
    if (!sheet || to !== path.value || beneath.value.length === 0)
      void router.replace({ path: to, query: tool, state: history.stateFor(to, []) })
    else if (Object.entries(tool).every(([name, value]) => query.value[name] === value))
      closeRules()
    else void history.show([...beneath.value, { ...tool, ...(isOpen() && { then: 'back' }) }])
  }

  return {
    query,
    rule: computed(() => param('rule')),
    depth,
    /** Tells one open sheet from another. A look at the rules does not change it. */
    address: computed(() =>
      JSON.stringify([path.value, Object.entries(withoutRules.value).sort()]),
    ),
    param,
    isOpen,
    openSheet,
    swapSheet,
    closeSheet,
    previousSheet,
    finishSheet,
    openRules,
    closeRules,
    leaveRulesFor,
    settled: (): Promise<void> => history.settled(),
  }
})
