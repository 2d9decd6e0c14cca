name: Communicator
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/walkie-talkie.svg
system:
  description: <p>Reaches low orbit in clear weather.</p>
  price: 50
  modifiers: []
