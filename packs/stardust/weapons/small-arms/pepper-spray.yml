name: Pepper Spray
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/spray.svg
system:
  description: <p>Legal in most ports, and useless against a sealed helmet.</p> <p>At Point-Blank range an average human
    hits 87% of the time, or 99% with two rerolls.</p>
  price: 15
  ranged: true
  stat: dex
  skill: Handguns
  accuracy: 3
  effective:
    near: pointBlank
    far: pointBlank
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: ""
      stress: 5
    hit:
      tier: minor
      name: Streaming eyes
      strain: 5
      stress: 10
    criticalHit:
      tier: major
      name: Blinded by spray
      strain: 10
      stress: 20
