name: Tool Kit
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/toolbox.svg
system:
  description: <p>Drivers, probes and a great deal of tape.</p>
  price: 150
  modifiers:
    - id: m1
      affects: pool
      value: 1
      scope: skill
      subject: Mechanics
    - id: m2
      affects: pool
      value: 1
      scope: skill
      subject: Electronics
