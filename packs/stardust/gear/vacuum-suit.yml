name: Vacuum Suit
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/space-suit.svg
system:
  description: <p>Eight hours of air and warmth.</p>
  price: 800
  modifiers:
    - id: m1
      affects: pool
      value: -1
      scope: situational
      subject: fine work in gloves
