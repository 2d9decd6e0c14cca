name: Flamethrower
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/flamethrower.svg
system:
  description: <p>Frightening even when it misses. Think twice aboard a ship.</p> <p>At Close range an average human
    hits 20% of the time, or 68% with two rerolls.</p>
  price: 1200
  ranged: true
  stat: dex
  skill: Heavy Weapons
  accuracy: 4
  effective:
    near: close
    far: close
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
      stress: 5
    graze:
      tier: minor
      name: Singed
      strain: 8
      stress: 10
    hit:
      tier: major
      name: Severe burns
      strain: 20
      stress: 15
      status: Burning
    criticalHit:
      tier: critical
      name: Engulfed in flame
      strain: 45
      stress: 25
      status: Burning
