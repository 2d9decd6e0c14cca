name: Rocket
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/missile-launcher.svg
system:
  description: <p>One shot for a rocket launcher.</p>
  quantity: 3
  price: 150
