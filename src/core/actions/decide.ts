import * as v from 'valibot'
import { applyAll } from '../model/apply'
import { malformed, voided, type Decision } from '../model/decision'
import { hasSections, type Section } from '../model/ruleset'
import type { State } from '../model/state'
import { mobilisationEffects } from '../queries/mobilisation'
import { victoryEffects } from '../queries/victory'
import { turnObjections } from '../queries/whose-go'
import { ActionSchema, type Action } from './action'
import { agreeLimit, fieldArmy, removeArmy } from './armies'
import { addBonus, removeBonus } from './bonus'
import { build, upgrade } from './build'
import { buy } from './buy'
import { capture } from './capture'
import { captureSeveral } from './capture-several'
import { changeRules } from './change-rules'
import { addPlace, editPlace } from './edit-place'
import { giveTurn, renamePlayer, seatPlayer } from './edit-player'
import { addUnit, editUnit, removeUnit } from './edit-unit'
import { endTurn } from './end-turn'
import { finish, reopen } from './finish'
import { answerGrant } from './grant'
import { settleInitiative } from './initiative'
import { countBlocks, loseBlock } from './losses'
import { countLosses, markUnit, quickScore } from './mark-unit'
import { moveOrder } from './move-order'
import { raid } from './raid'
import {
  abandonVehicle,
  combineSquads,
  declareSquadron,
  joinSquadron,
  separateUnit,
  splitSquad,
} from './regroup'
import { repair } from './repair'
import { research } from './research'
import { convertResource, deliverResource } from './resource'
import { setNumber } from './set-number'
import { setWars } from './set-wars'
import { markSupply } from './supply'

type Actions = { [Each in Action as Each['kind']]: Each }
type Handlers = {
  [Kind in keyof Actions]: {
    needs: Section[]
    unless?: Section
    decide: (state: State, action: Actions[Kind]) => Decision
  }
}

const HANDLERS: Handlers = {
  buy: { needs: ['treasury', 'production'], decide: buy },
  'move-order': { needs: ['treasury', 'production'], decide: moveOrder },
  build: { needs: ['treasury', 'buildings'], decide: build },
  upgrade: { needs: ['treasury', 'buildings'], decide: upgrade },
  research: { needs: ['treasury', 'research'], decide: research },
  'answer-grant': { needs: ['treasury', 'grants'], decide: answerGrant },
  'set-wars': { needs: ['wars'], decide: setWars },
  repair: { needs: ['treasury', 'buildings'], decide: repair },
  raid: { needs: ['buildings'], decide: raid },
  capture: { needs: ['places'], decide: capture },
  'capture-several': { needs: ['places'], decide: captureSeveral },
  'deliver-resource': { needs: ['treasury', 'blocks'], decide: deliverResource },
  'convert-resource': { needs: ['treasury', 'blocks'], decide: convertResource },
  'end-turn': { needs: ['turns'], decide: endTurn },
  'settle-initiative': { needs: ['turns'], decide: settleInitiative },
  'mark-supply': { needs: ['blocks', 'places'], decide: markSupply },
  'change-rules': { needs: [], decide: changeRules },
  'lose-block': { needs: ['blocks'], decide: loseBlock },
  'count-blocks': { needs: ['blocks'], decide: countBlocks },
  'field-army': { needs: ['armies'], decide: fieldArmy },
  'remove-army': { needs: ['armies'], decide: removeArmy },
  'agree-limit': { needs: ['armies'], decide: agreeLimit },
  'add-unit': { needs: ['armies'], decide: addUnit },
  'edit-unit': { needs: ['armies'], decide: editUnit },
  'remove-unit': { needs: ['armies'], decide: removeUnit },
  'mark-unit': { needs: ['armies'], decide: markUnit },
  'count-losses': { needs: ['armies'], decide: countLosses },
  'quick-score': { needs: ['armies'], decide: quickScore },
  'combine-squads': { needs: ['armies'], decide: combineSquads },
  'split-squad': { needs: ['armies'], decide: splitSquad },
  'join-squadron': { needs: ['armies'], decide: joinSquadron },
  'declare-squadron': { needs: ['armies'], decide: declareSquadron },
  'abandon-vehicle': { needs: ['armies'], decide: abandonVehicle },
  'separate-unit': { needs: ['armies'], decide: separateUnit },
  'add-bonus': { needs: ['unitPoints'], decide: addBonus },
  'remove-bonus': { needs: ['unitPoints'], decide: removeBonus },
  'set-number': { needs: [], decide: setNumber },
  'rename-player': { needs: [], decide: renamePlayer },
  'seat-player': { needs: [], decide: seatPlayer },
  'give-turn': { needs: ['turns'], decide: giveTurn },
  'add-place': { needs: ['places'], unless: 'board', decide: addPlace },
  'edit-place': { needs: ['places'], decide: editPlace },
  finish: { needs: [], decide: finish },
  reopen: { needs: [], decide: reopen },
}

export function offers(state: State, kind: Action['kind']): boolean {
  const { needs, unless } = HANDLERS[kind]
  return hasSections(state.rules, needs) && !(unless && state.rules[unless])
}

/** The one door to the rules. It is pure and never throws. */
export function decide(state: State, action: Action): Decision {
  if (!v.is(ActionSchema, action) || !offers(state, action.kind)) return malformed()
  if (state.result && action.kind !== 'reopen') return voided('finished', 'ending')

  const own = handle(state, action.kind, action)
  if (own.objections.some((objection) => !objection.waivable)) return own
  if (own.effects.length === 0) return voided('no-change', 'by-hand')
  const after = applyAll(state, own.effects)
  const ended =
    action.kind === 'end-turn'
      ? { player: action.actor, round: after.turn.round > state.turn.round }
      : undefined
  return {
    objections: [
      ...('actor' in action ? turnObjections(state, action.actor) : []),
      ...own.objections,
    ],
    effects: [
      ...own.effects,
      ...mobilisationEffects(state.wars, after),
      ...victoryEffects(after, ended),
    ],
  }
}

function handle<Kind extends keyof Actions>(
  state: State,
  kind: Kind,
  action: Actions[Kind],
): Decision {
  return HANDLERS[kind].decide(state, action)
}
