name: Stim
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/syringe.svg
system:
  description: <p>One jab, and you can go on a little longer.</p>
  quantity: 2
  price: 40
  usage:
    spends: itself
    heals: { strain: 10 }
    status: Stimulated
