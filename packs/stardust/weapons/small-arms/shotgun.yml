name: Shotgun
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/sawed-off-shotgun.svg
system:
  description: <p>Fills a corridor with shot, which adds a die.</p> <p>At Close range an average human hits 46% of the
    time, or 83% with two rerolls.</p>
  price: 450
  ranged: true
  stat: dex
  skill: Shotguns
  accuracy: 4
  effective:
    near: close
    far: close
  modifiers:
    - id: m1
      affects: pool
      value: 1
      scope: always
      subject: ""
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: minor
      name: Pellet wounds
      strain: 6
    hit:
      tier: major
      name: Shotgun wound
      strain: 18
      stress: 5
    criticalHit:
      tier: critical
      name: Torn open
      strain: 40
      stress: 10
