<script setup lang="ts">
import type { Terrain } from '@/core/model/vocabulary'

interface Picture {
  ground: string
  /** Each is a colour and a path, the farthest first. */
  shapes: [string, string][]
}

const wave = (x: number, y: number): string => `M${x} ${y}q3-4 6 0t6 0t6 0v2.2q-3-4-6 0t-6 0t-6 0z`
const fir = (x: number, y: number): string => `M${x} ${y}l5 8h-2.5l4.5 7h-6v3h-2v-3h-6l4.5-7h-2.5z`
const reeds = (x: number, y: number): string => `M${x} ${y}l-5-8 5.5 5 1-9 1 9 5.5-5-5 8z`
const tuft = (x: number, y: number): string => `M${x} ${y}l-2-4 3 2 1-4 1 4 3-2-2 4z`
const PEAKS = 'M5 36 17 13l7 12 5-7 10 18z'

const PICTURES: Record<Terrain | 'coastal', Picture> = {
  clear: { ground: '#c9d897', shapes: [['#7d9a4a', tuft(12, 22) + tuft(28, 27) + tuft(17, 37)]] },
  forest: { ground: '#8fba7c', shapes: [['#27552d', fir(12, 17) + fir(22, 8) + fir(31, 19)]] },
  desert: {
    ground: '#ecd699',
    shapes: [
      ['#d98a35', 'M25 16a4 4 0 1 0 8 0a4 4 0 1 0-8 0z'],
      ['#c49f50', 'M0 32q12-15 25-2 10-8 19 0v7.5L22 50 0 37.5z'],
    ],
  },
  marsh: {
    ground: '#a9c8b8',
    shapes: [
      ['#5b93ad', 'M6 28h16v2H6zM20 36h16v2H20zM13 40h11v2H13z'],
      ['#35604a', reeds(13, 27) + reeds(27, 35)],
    ],
  },
  mountain: { ground: '#cdb59a', shapes: [['#6d5238', PEAKS]] },
  alpine: {
    ground: '#d5dbe2',
    shapes: [
      ['#5d6875', PEAKS],
      ['#fff', 'M17 13l5.5 9.5-3.5-1.5-2 3-2-3-3 1.5zM29 18l3.5 6.5-3.5-1.5-3 0z'],
    ],
  },
  sea: { ground: '#4f86bd', shapes: [['#dcecf7', wave(9, 16) + wave(18, 24) + wave(9, 32)]] },
  shoal: {
    ground: '#a6d3d6',
    shapes: [
      ['#e9dcae', 'M7 27q8-9 17 0zM20 37q8-8 16 0z'],
      ['#4f86bd', wave(17, 14)],
    ],
  },
  coastal: {
    ground: '#4f86bd',
    shapes: [
      ['#c9d897', 'M22 0q-8 12-2 22t-7 23L0 37.5v-25z'],
      ['#dcecf7', wave(23, 17) + wave(24, 28)],
    ],
  },
}

defineProps<{ terrain: Terrain | 'coastal'; width?: number }>()
</script>

<template>
  <svg viewBox="0 0 44 50" :width="width" aria-hidden="true">
    <path d="M22 0l22 12.5v25L22 50 0 37.5v-25z" :fill="PICTURES[terrain].ground" />
    <path v-for="[fill, d] in PICTURES[terrain].shapes" :key="d" :d="d" :fill="fill" />
  </svg>
</template>
