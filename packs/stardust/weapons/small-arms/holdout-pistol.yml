name: Holdout Pistol
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/pistol-gun.svg
system:
  description: <p>Fits a pocket. It lands often and does little.</p> <p>At Close range an average human hits 59% of the
    time, or 90% with two rerolls.</p>
  price: 200
  ranged: true
  stat: dex
  skill: Handguns
  accuracy: 3
  effective:
    near: pointBlank
    far: close
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: ""
      strain: 4
    hit:
      tier: minor
      name: Flesh wound
      strain: 8
    criticalHit:
      tier: critical
      name: Shot through the chest
      strain: 20
