name: Flashlight
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/flashlight.svg
system:
  description: <p>Lights a corridor, and whoever holds it.</p>
  price: 10
