name: Intrusion Deck
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/laptop.svg
system:
  description: <p>A computer with all the wrong adapters.</p>
  price: 1200
  modifiers:
    - id: m1
      affects: rerolls
      value: 1
      scope: skill
      subject: Hacking
