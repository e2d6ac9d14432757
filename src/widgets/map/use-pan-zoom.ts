import { useEventListener, usePreferredReducedMotion, useResizeObserver } from '@vueuse/core'
import { select } from 'd3-selection'
import 'd3-transition'
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom'
import { onMounted, shallowRef, watch, type Ref } from 'vue'
import { scaleToFit, type Camera } from './framing'
import { WORLD, type Point, type Size } from './shapes'

const LARGEST_SCALE = 1.2
/** A finger that moves fewer pixels than this is tapping. */
const TAP_SLOP = 10
/** The map can be pulled this many pixels past its edge, to bring a corner from under a button. */
const OVERHANG = 56

interface PanZoomOptions {
  frame: Readonly<Ref<HTMLElement | null>>
  /** Holds the drawing, at the scale of the camera. */
  layer: Readonly<Ref<HTMLElement | null>>
  opening: (view: Size) => Camera
  /** One finger and the wheel are left to scroll the page that the map is in. */
  scrollsPage: boolean
}

export interface PanZoom {
  /** Where the map last came to rest. While it moves, only the layer's transform changes. */
  camera: Readonly<Ref<Camera | undefined>>
  view: Readonly<Ref<Size>>
  pointAt: (event: MouseEvent) => Point
  moveTo: (camera: Camera) => void
  panBy: (dx: number, dy: number) => void
  zoomBy: (factor: number) => void
}

export function usePanZoom({ frame, layer, opening, scrollsPage }: PanZoomOptions): PanZoom {
  const camera = shallowRef<Camera>()
  const view = shallowRef<Size>({ width: 0, height: 0 })
  const motion = usePreferredReducedMotion()
  const now = (): ZoomTransform => (frame.value ? zoomTransform(frame.value) : zoomIdentity)

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(TAP_SLOP)
    .touchable(true)
    .extent(() => [
      [0, 0],
      [view.value.width, view.value.height],
    ])
    .filter(startsGesture)
    .constrain(keptInView)
    .on('zoom', () => place())
    .on('end', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      const [x, y] = transform.invert([view.value.width / 2, view.value.height / 2])
      const was = camera.value
      if (was?.x !== x || was.y !== y || was.scale !== transform.k)
        camera.value = { x, y, scale: transform.k }
    })

  function startsGesture(event: MouseEvent | TouchEvent): boolean {
    if ('touches' in event) return !scrollsPage || event.touches.length > 1
    return event.type === 'wheel' ? !scrollsPage || event.ctrlKey : event.button === 0
  }

  function keptInView({ x, y, k }: ZoomTransform): ZoomTransform {
    const kept = (offset: number, room: number, length: number): number =>
      length + 2 * OVERHANG < room
        ? (room - length) / 2
        : Math.min(OVERHANG, Math.max(room - length - OVERHANG, offset))
    const { width, height } = view.value
    return zoomIdentity
      .translate(kept(x, width, WORLD.width * k), kept(y, height, WORLD.height * k))
      .scale(k)
  }

  /** Whole pixels keep the names sharp. */
  function place(): void {
    const { x, y, k } = now()
    const stretch = k / (camera.value?.scale ?? k)
    layer.value?.style.setProperty(
      'transform',
      `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${stretch})`,
    )
  }
  watch(camera, place, { flush: 'post' })

  function go({ x, y, scale }: Camera, glides: boolean): void {
    if (!frame.value) return
    const [least, most] = behaviour.scaleExtent()
    const k = Math.min(most, Math.max(least, scale))
    const { width, height } = view.value
    const to = keptInView(zoomIdentity.translate(width / 2 - x * k, height / 2 - y * k).scale(k))
    const target = select(frame.value)
    if (glides && motion.value !== 'reduce') target.transition().call(behaviour.transform, to)
    else target.call(behaviour.transform, to)
  }

  /** The top left corner stays put as the height changes, so nothing moves under a finger. */
  function measure(): void {
    const { clientWidth: width = 0, clientHeight: height = 0 } = frame.value ?? {}
    if (width === 0 || height === 0) return
    const isTurned = width !== view.value.width
    view.value = { width, height }
    behaviour.scaleExtent([scaleToFit(WORLD, view.value), LARGEST_SCALE])
    if (isTurned) go(camera.value ?? opening(view.value), false)
  }
  useResizeObserver(frame, measure)
  onMounted(() => {
    // Two quick taps are two choices, and never a zoom.
    if (frame.value) select(frame.value).call(behaviour).on('dblclick.zoom', null)
    measure()
  })

  // d3 cancels the tap of a finger that moves at all, so it is not told of a tremble.
  let restingFinger: Touch | undefined
  const first = { capture: true, passive: true }
  useEventListener(
    frame,
    'touchstart',
    ({ touches }) => (restingFinger = touches.length === 1 ? touches[0] : undefined),
    first,
  )
  useEventListener(
    frame,
    'touchmove',
    (event) => {
      const [from, to] = [restingFinger, event.touches[0]]
      if (from && to && Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) < TAP_SLOP)
        event.stopImmediatePropagation()
      else restingFinger = undefined
    },
    first,
  )

  function middle(): Camera {
    const [x, y] = now().invert([view.value.width / 2, view.value.height / 2])
    return { x, y, scale: now().k }
  }

  return {
    camera,
    view,
    pointAt: ({ clientX, clientY }) => {
      const { left = 0, top = 0 } = frame.value?.getBoundingClientRect() ?? {}
      const [x, y] = now().invert([clientX - left, clientY - top])
      return { x, y }
    },
    moveTo: (to) => go(to, true),
    panBy: (dx, dy) => {
      const { x, y, scale } = middle()
      go({ x: x + dx / scale, y: y + dy / scale, scale }, false)
    },
    zoomBy: (factor) => go({ ...middle(), scale: now().k * factor }, true),
  }
}
