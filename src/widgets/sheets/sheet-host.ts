import { Fragment, h, type Component, type FunctionalComponent, type VNode } from 'vue'
import type { SheetName } from '@/stores/sheet-names'
import { useSheets } from '@/stores/sheets'

/** Vue's own `h` would let a required prop be left out, and an unknown one through. */
export function sheet<Props extends object>(
  component: Component & (new () => { $props: Props }),
  props: NoInfer<Props>,
): VNode {
  return h(component, props)
}

/** How to draw each sheet of a screen. One gives nothing if its address names what is not there. */
export type SheetList<Names extends readonly SheetName[]> = Record<
  Names[number],
  () => VNode | undefined
>

/** Draws the sheet that is open. A new address is a new form, and a look at the rules is not. */
export const SheetHost: FunctionalComponent<{ list: Partial<SheetList<SheetName[]>> }> = ({
  list,
}) => {
  const sheets = useSheets()
  const [, draw] = Object.entries(list).find(([name]) => name === sheets.param('sheet')) ?? []
  return h(Fragment, { key: sheets.address }, [draw?.()])
}
SheetHost.props = ['list']
