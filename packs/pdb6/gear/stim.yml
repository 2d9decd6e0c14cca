name: Stim
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/syringe.svg
system:
  description: <p>One jab, and you can go on a little longer.</p>
  quantity: 2
  price: 40
  usage:
    spends: itself
    cost: { actions: 1 }
    heals: { stamina: 2 }
