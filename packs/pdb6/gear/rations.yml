name: Rations
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/canned-fish.svg
system:
  usage: { spends: itself }
  description: <p>Each is one day’s food.</p>
  price: 5
  quantity: 3
