import { h, type Component } from 'vue'
import type { BuildingKind } from '@/core/model/vocabulary'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

const icons = new Map<BuildingKind, Component>()

/** The same component each time, so that Vue does not draw it afresh. */
export function buildingIcon(kind: BuildingKind): Component {
  const icon =
    icons.get(kind) ??
    (({ size }: { size?: number }) => h(ArtSymbol, { name: `building-${kind}`, size }))
  icons.set(kind, icon)
  return icon
}
