name: Shock Pike
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/trident.svg
system:
  description: <p>A charged tip on a long haft, for striking first across a hatchway.</p> <p>At Point-Blank range an
    average human hits 6% of the time, or 34% with two rerolls.</p>
  price: 350
  ranged: false
  stat: str
  skill: Polearms
  accuracy: 4
  effective:
    near: melee
    far: pointBlank
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: minor
      name: Scorched cut
      strain: 8
    hit:
      tier: major
      name: Puncture wound
      strain: 15
      strainStat: str
    criticalHit:
      tier: critical
      name: Impaled
      strain: 30
      strainStat: str
