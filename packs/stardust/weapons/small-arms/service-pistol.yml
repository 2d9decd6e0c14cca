name: Service Pistol
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/desert-eagle.svg
system:
  description: <p>The sidearm of guards and ships' officers.</p> <p>At Close range an average human hits 20% of the
    time, or 68% with two rerolls.</p>
  price: 300
  ranged: true
  stat: dex
  skill: Handguns
  accuracy: 4
  effective:
    near: pointBlank
    far: close
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: minor
      name: Bullet graze
      strain: 4
    hit:
      tier: major
      name: Gunshot wound
      strain: 12
      stress: 5
    criticalHit:
      tier: critical
      name: Shot through the chest
      strain: 30
      stress: 10
