name: Combat Knife
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/bowie-knife.svg
system:
  description: <p>Quick, quiet and easy to hide.</p> <p>At Melee range an average human hits 31% of the time, or 66%
    with two rerolls.</p>
  price: 30
  ranged: false
  stat: str
  skill: Blades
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
      strain: 5
    hit:
      tier: minor
      name: Knife cut
      strain: 8
      strainStat: str
    criticalHit:
      tier: critical
      name: Deep stab wound
      strain: 20
      strainStat: str
