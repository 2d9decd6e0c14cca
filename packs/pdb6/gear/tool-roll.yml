name: Tool roll
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/toolbox.svg
system:
  description: <p>Drivers, cutters, tape and a meter.</p>
  price: 100
