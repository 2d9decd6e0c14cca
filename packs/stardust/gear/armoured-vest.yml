name: Armoured Vest
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/kevlar-vest.svg
system:
  description: <p>Spreads a blow, and fits under a coat.</p>
  price: 500
  modifiers:
    - id: m1
      affects: strainCap
      value: 10
      scope: always
      subject: ""
    - id: m2
      affects: strainTaken
      value: -4
      scope: always
      subject: ""
