import type { Id } from '@/core/model/values'

/** What linking needs of the phone that it runs on. */
export interface PhonePorts {
  device: Id
  newId: () => Id
  now: () => number
}
