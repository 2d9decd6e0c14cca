name: Unarmed Strike
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/punch.svg
system:
  description: <p>Always to hand. It wears a foe down more than it wounds.</p> <p>At Melee range an average human hits
    31% of the time, or 66% with two rerolls.</p>
  ranged: false
  natural: true
  stat: str
  skill: Brawling
  accuracy: 3
  effective:
    near: melee
    far: melee
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: ""
      strain: 2
      strainStat: str
    hit:
      tier: minor
      name: Bruised
      strain: 5
      strainStat: str
    criticalHit:
      tier: major
      name: Concussion
      strain: 15
      strainStat: str
