name: Laser Carbine
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/laser-gun.svg
system:
  description: <p>No recoil and no drop, but the beam burns more than it pierces.</p> <p>At Medium range an average
    human hits 31% of the time, or 66% with two rerolls.</p>
  price: 1100
  ranged: true
  stat: dex
  skill: Rifles
  accuracy: 3
  effective:
    near: close
    far: medium
  rifle: true
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: ""
      strain: 6
    hit:
      tier: minor
      name: Laser burn
      strain: 15
    criticalHit:
      tier: critical
      name: Burned through
      strain: 30
