import type { Loss } from '@/core/model/vocabulary'

export function countDraftKey(loss: Loss): string {
  return `count-${loss}`
}
