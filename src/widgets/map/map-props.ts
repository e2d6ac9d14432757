import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'

export interface MapProps {
  table: State
  /** The map opens close enough to tap, on as much of this weight as fits. */
  front?: ReadonlyMap<Id, number>
  /** It opens further out than that, to be read and not tapped. */
  wide?: boolean
  /** Without a front it opens on all of these, or else on the world. */
  overview?: readonly Id[]
  /** The places that a near miss snaps to. Without it, all of them. */
  targets?: ReadonlySet<Id>
  /** Everything but the targets steps back. */
  fades?: boolean
  /** These are outlined and ticked. */
  chosen?: readonly Id[]
  /** These are only outlined. */
  outlined?: readonly Id[]
  /** Buildings and damage are left off, which leaves a small map room for its names. */
  noBuildings?: boolean
  /** It lies in a page that scrolls, so it takes two fingers to move. */
  inPage?: boolean
  /** A map that is opened again under the same name is where it was left. */
  rememberAs?: string
}
