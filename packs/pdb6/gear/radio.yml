name: Radio
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/walkie-talkie.svg
system:
  description: <p>Reaches a few kilometers in the open.</p>
  price: 50
