import { Anchor, Factory, Plane, Tent } from '@lucide/vue'
import type { Component } from 'vue'
import type { BuildingKind } from '@/core/model/vocabulary'

export const BUILDING_ICONS: Record<BuildingKind, Component> = {
  factory: Factory,
  'training-camp': Tent,
  'naval-base': Anchor,
  'air-base': Plane,
}
