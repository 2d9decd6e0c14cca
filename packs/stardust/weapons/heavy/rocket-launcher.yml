name: Rocket Launcher
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/panzerfaust.svg
system:
  usage: { spends: ammunition, ammunition: Rocket }
  description: <p>Meant for vehicles, whose Silhouette makes them easier to hit. A near miss still hurts.</p> <p>At Far
    range an average human hits 6% of the time, or 34% with two rerolls.</p>
  price: 2000
  ranged: true
  stat: dex
  skill: Heavy Weapons
  accuracy: 4
  effective:
    near: medium
    far: far
  blast: 4
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
      stress: 10
    graze:
      tier: major
      name: Blast injury
      strain: 15
      stress: 10
    hit:
      tier: critical
      name: Caught in the blast
      strain: 40
      stress: 20
    criticalHit:
      tier: critical
      name: Direct hit
      strain: 60
      lethal: true
