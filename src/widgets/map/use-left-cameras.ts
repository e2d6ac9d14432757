import { createGlobalState } from '@vueuse/core'
import type { Camera } from './framing'

/** Where each remembered map was left, for as long as the page is open. */
export const useLeftCameras = createGlobalState(() => new Map<string, Camera>())
