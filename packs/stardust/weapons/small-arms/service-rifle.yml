name: Service Rifle
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/ak47.svg
system:
  description: <p>A soldier's slug thrower, with a scope.</p> <p>At Medium range an average human hits 20% of the time,
    or 68% with two rerolls.</p>
  price: 700
  ranged: true
  stat: dex
  skill: Rifles
  accuracy: 4
  effective:
    near: medium
    far: medium
  rifle: true
  scope: true
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: minor
      name: Bullet graze
      strain: 5
    hit:
      tier: major
      name: Rifle wound
      strain: 20
      stress: 5
    criticalHit:
      tier: critical
      name: Shattering wound
      strain: 40
      stress: 10
