name: Rocket
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/dynamite.svg
system:
  description: <p>One shot for a Rocket Launcher.</p>
  quantity: 3
  price: 150
