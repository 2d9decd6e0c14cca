name: Binoculars
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/binoculars.svg
system:
  description: <p>With a range finder and a night mode.</p>
  price: 80
  modifiers:
    - id: m1
      affects: pool
      value: 2
      scope: situational
      subject: watching from a distance
