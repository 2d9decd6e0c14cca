name: Climbing Rig
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/grapple.svg
system:
  description: <p>Fifty metres of line, a winch and magnetic anchors.</p>
  price: 120
  modifiers:
    - id: m1
      affects: effort
      value: -1
      scope: skill
      subject: Climbing
