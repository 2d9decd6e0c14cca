name: Fragmentation Grenade
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/grenade.svg
system:
  usage: { spends: itself }
  description: <p>It does not tell friend from foe.</p> <p>At Close range an average human hits 59% of the time, or 90%
    with two rerolls.</p>
  price: 60
  ranged: true
  stat: dex
  skill: Throwing
  accuracy: 3
  effective:
    near: close
    far: close
  blast: 5
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
      stress: 5
    graze:
      tier: minor
      name: Shrapnel cuts
      strain: 5
      stress: 5
    hit:
      tier: major
      name: Shrapnel wound
      strain: 15
      stress: 10
      condition: prone
    criticalHit:
      tier: critical
      name: Caught in the blast
      strain: 35
      stress: 15
      condition: prone
