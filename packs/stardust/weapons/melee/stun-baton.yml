name: Stun Baton
type: stardustWeapon
img: systems/stardust-pdb6/assets/stardust/samples/baton.svg
system:
  description: <p>Ends a fight by exhaustion and leaves few marks.</p> <p>At Melee range an average human hits 31% of
    the time, or 66% with two rerolls.</p>
  price: 120
  ranged: false
  stat: str
  skill: Batons
  accuracy: 3
  effective:
    near: melee
    far: melee
  outcomes:
    criticalMiss:
      tier: ""
    miss:
      tier: ""
    graze:
      tier: ""
      strain: 8
    hit:
      tier: ""
      strain: 20
      stress: 5
      note: The target drops what it holds.
    criticalHit:
      tier: minor
      name: Electrical burn
      strain: 40
      condition: prone
      note: The target collapses for a minute.
