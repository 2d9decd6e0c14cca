name: Camouflage Cloak
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/cloak.svg
system:
  description: <p>Takes on the colours behind it, if you move slowly.</p>
  price: 900
  modifiers:
    - id: m1
      affects: pool
      value: 1
      scope: skill
      subject: Stealth
