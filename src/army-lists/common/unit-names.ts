// What a name gives away, where a list's structure does not say.

const TRANSPORT =
  /\b(drop ?pods?|dreadclaw|kharybdis|transports?|rhino|razorback|chimera|taurox|impulsor|land raider|trukk|devilfish|wave serpent|raider|venom|ghost ark|night scythe|immolator|mycetic spore|spartan|termite|(armou?red|personnel|troop|assault) carrier)\b/i

const WEAPON =
  /(cannon|gun|rifle|pistol|bolter|blaster|flamer|melta|launcher|missile|blade|sword|axe|fist|claw|hammer|grenade|weapon)s?$/i

const GEAR =
  /\b(armou?r|shields?|banner|standard( bearer)?|musician|command|upgrades?|spears?|pikes?|lances?|bows?|bombs?|packs?|scrolls?|staff|charm|relic|mark|icon|sponsons?|plasma|klaws?)$/i

const MOUNT = /\b(horse|warhorse|pony|steed|mount|warg|camel|boar|ram|goat|elk|fell beast)s?\b/i

const COMPANION =
  /\b(drone|servitor|familiar|cherub|wolf|wolves|hound|squig|grot|runt|oiler|crew(m[ae]n)?|gunner|loader|spotter|guard|attendant|skull)s?\b/i

const SQUAD =
  /\b(squad|section|platoon|conscripts|retinue|honou?r guard|bodyguard)s?\s*($|[,(\d#])/i

const RANK =
  /^(sergeant|sgt|champion|leader|superior|exarch|nob|boss|alpha|prime|princeps|justicar|captain|commander|officer|veteran|shas.?(ui|vre|la)|watchmaster|sybarite|hekatrix|acothyst)$/

/** "Rhino with storm bolter" is one, and "Venom cannon" is not. */
export function isTransportName(name: string): boolean {
  return name
    .split(/[,:+(]| w\/| with /i)
    .some((clause) => TRANSPORT.test(clause) && !namesAWeapon(clause.trim()))
}

export function namesAWeapon(name: string): boolean {
  return WEAPON.test(name)
}

export function namesGear(name: string): boolean {
  return namesAWeapon(name) || GEAR.test(name)
}

export function namesAMount(name: string): boolean {
  return MOUNT.test(name)
}

/** It is bought as wargear, but stands beside its owner as a model. */
export function namesACompanion(name: string): boolean {
  return COMPANION.test(name)
}

/** A name that no single model has. */
export function isGroupName(name: string): boolean {
  return (
    isSquadName(name) || /\b(squadron|talon|battery|mob|brood|team)s?\s*($|[,(\d#])/i.test(name)
  )
}

/** Several units that are bought together. */
export function isFormationName(name: string): boolean {
  return /\b(formation|(demi|battle)[- ]company|task force|strike force|battalion)\b/i.test(name)
}

export function isSquadName(name: string): boolean {
  return SQUAD.test(name)
}

export function isPlatoonName(name: string): boolean {
  return /\bplatoon\b/i.test(name) && !/\b(squad|section)\b/i.test(name)
}

/** Lower case and singular, as near as a suffix can tell. */
function stems(name: string): string[] {
  const words = name.toLowerCase().match(/[\p{L}\d'’]+/gu) ?? []
  return words.map((word) =>
    word
      .replace(/men$/, 'man')
      .replace(/ies?$/, 'y')
      .replace(/e?[sz]?$/, ''),
  )
}

const ARMED = /\s(w\/|with\s)/i

/**
 * Whether `name` is a model of the unit and not its weapon. The last word decides: "Kroot Hound"
 * is one of the Kroot Hounds, and "Kroot rifle" is not.
 */
export function namesAModel(name: string, unit: string): boolean {
  const [head = ''] = name.split(/\s(?:w\/|with\s|of\s|on\s|in\s)|[,:([]/i)
  const last = head.trim().toLowerCase().split(' ').at(-1) ?? ''
  const [stem] = stems(last).slice(-1)
  return RANK.test(last) || (!!stem && stems(unit).includes(stem))
}

/** "Trooper w/ flamer" is a model whatever its unit is called. */
export function isArmed(name: string): boolean {
  return ARMED.test(name)
}
