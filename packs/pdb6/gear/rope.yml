name: Rope
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/rope-coil.svg
system:
  description: <p>Thirty meters, with a hook.</p>
  price: 15
