name: Homing Missile Launcher
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/missile-launcher.svg
system:
  description: <p>The seeker does the aiming, so its Pool is 5 whoever fires it.</p> <p>At Horizon range an average
    human hits 40% of the time, or 90% with two rerolls.</p>
  price: 4000
  ranged: true
  stat: dex
  skill: Heavy Weapons
  accuracy: 5
  effective:
    near: far
    far: horizon
  fixedPool: 5
  homing: true
  blast: 6
  outcomes:
    criticalMiss:
      tier: ""
      note: The seeker locks on to something else.
    miss:
      tier: ""
      stress: 10
    graze:
      tier: major
      name: Blast injury
      strain: 20
      stress: 10
    hit:
      tier: critical
      name: Caught in the blast
      strain: 50
      stress: 20
    criticalHit:
      tier: critical
      name: Direct hit
      strain: 80
      lethal: true
