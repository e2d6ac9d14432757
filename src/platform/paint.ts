import { ref, type Ref } from 'vue'

/** Resolves once the next frame is on screen, or soon where nothing is drawn, as in a hidden tab. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, 500)
  })
}

/** False for a component's first frame, in which a long list need draw only what is in view. */
export function usePainted(): Ref<boolean> {
  const isPainted = ref(false)
  void painted().then(() => (isPainted.value = true))
  return isPainted
}
