name: Sniper Rifle
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/lee-enfield.svg
system:
  description: <p>Deadly from a ridge and clumsy in a room. Lie prone to use it well.</p> <p>At Horizon range an average
    human hits 20% of the time, or 68% with two rerolls.</p>
  price: 1500
  ranged: true
  stat: dex
  skill: Rifles
  accuracy: 4
  effective:
    near: far
    far: horizon
  rifle: true
  sniper: true
  scope: true
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
      stress: 5
    graze:
      tier: minor
      name: Bullet graze
      strain: 5
      stress: 10
    hit:
      tier: critical
      name: Sniper wound
      strain: 25
      stress: 10
    criticalHit:
      tier: critical
      name: Shot through the head
      strain: 40
      lethal: true
