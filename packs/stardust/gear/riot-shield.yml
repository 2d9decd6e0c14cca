name: Riot Shield
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/shield.svg
system:
  description: <p>Turns blows aside, and takes up one arm. Bullets go through it.</p>
  price: 300
  modifiers:
    - id: m1
      affects: effortAgainst
      value: 1
      scope: group
      subject: melee
    - id: m2
      affects: pool
      value: -1
      scope: situational
      subject: using both hands
