import { h, type Component } from 'vue'
import type { BuildingKind } from '@/core/model/vocabulary'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

function iconOf(kind: BuildingKind): Component {
  return ({ size }: { size?: number }) => h(ArtSymbol, { name: `building-${kind}`, size })
}

export const BUILDING_ICONS: Record<BuildingKind, Component> = {
  factory: iconOf('factory'),
  'training-camp': iconOf('training-camp'),
  'naval-base': iconOf('naval-base'),
  'air-base': iconOf('air-base'),
}
