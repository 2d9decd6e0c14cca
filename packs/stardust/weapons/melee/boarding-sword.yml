name: Boarding Sword
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/gladius.svg
system:
  description: <p>A short, heavy blade that will not hole the hull. It rewards training.</p> <p>At Melee range an
    average human hits 6% of the time, or 34% with two rerolls.</p>
  price: 180
  ranged: false
  stat: str
  skill: Blades
  accuracy: 4
  effective:
    near: melee
    far: melee
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: minor
      name: Shallow cut
      strain: 5
    hit:
      tier: major
      name: Deep gash
      strain: 12
      strainStat: str
    criticalHit:
      tier: critical
      name: Severed artery
      strain: 30
      strainStat: str
