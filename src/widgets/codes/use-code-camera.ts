import { useIntervalFn } from '@vueuse/core'
import decodeQR from 'qr/decode.js'
import { onScopeDispose, ref, type Ref } from 'vue'
import { frameCollector } from './code-frames'

const LOOK_EVERY_MS = 150
/** A larger picture reads no better, and takes longer. */
const WIDEST = 720

/** It is refused, or missing, on plain HTTP and where the player says no. */
export async function openCamera(): Promise<MediaStream | undefined> {
  try {
    return await navigator.mediaDevices.getUserMedia({
      video: { facingMode: 'environment', width: { ideal: 1280 } },
    })
  } catch {
    return undefined
  }
}

export function closeCamera(stream: MediaStream | undefined): void {
  stream?.getTracks().forEach((track) => track.stop())
}

/** Shows the camera in the video, and reports each different code that it sees. */
export function useCodeCamera(
  video: Readonly<Ref<HTMLVideoElement | null>>,
  onCode: (text: string) => void,
): { isRefused: Ref<boolean>; progress: Ref<{ have: number; of: number } | undefined> } {
  const isRefused = ref(false)
  const opening = openCamera()
  void opening.then((stream) => {
    isRefused.value = !stream
    if (stream && video.value) video.value.srcObject = stream
  })
  onScopeDispose(() => void opening.then(closeCamera))

  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d', { willReadFrequently: true })
  const collect = frameCollector()
  const progress = ref<{ have: number; of: number }>()
  let last = ''
  function read(picture: HTMLVideoElement): string | undefined {
    const scale = Math.min(1, WIDEST / picture.videoWidth)
    Object.assign(canvas, {
      width: picture.videoWidth * scale,
      height: picture.videoHeight * scale,
    })
    context?.drawImage(picture, 0, 0, canvas.width, canvas.height)
    try {
      return context ? decodeQR(context.getImageData(0, 0, canvas.width, canvas.height)) : undefined
    } catch {
      // Most pictures have no code in them.
      return undefined
    }
  }
  useIntervalFn(() => {
    const text = video.value?.videoWidth ? read(video.value) : undefined
    if (!text) return
    const code = collect(text)
    progress.value = typeof code === 'string' ? undefined : code
    if (typeof code === 'string' && code !== last) onCode((last = code))
  }, LOOK_EVERY_MS)
  return { isRefused, progress }
}
