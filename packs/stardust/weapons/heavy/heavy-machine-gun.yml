name: Heavy Machine Gun
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/minigun.svg
system:
  description: <p>Needs a mount. Its rate of fire adds two dice, and even a miss keeps heads down.</p> <p>At Far range
    an average human hits 11% of the time, or 36% with two rerolls.</p>
  price: 2500
  ranged: true
  stat: dex
  skill: Heavy Weapons
  accuracy: 5
  effective:
    near: medium
    far: far
  modifiers:
    - id: m1
      affects: pool
      value: 2
      scope: always
      subject: ""
  outcomes:
    criticalMiss:
      tier: ""
      note: The belt jams.
    miss:
      tier: ""
      stress: 10
    graze:
      tier: minor
      name: Shrapnel cuts
      strain: 10
      stress: 10
    hit:
      tier: critical
      name: Riddled
      strain: 30
      stress: 15
    criticalHit:
      tier: critical
      name: Cut down
      strain: 50
      lethal: true
