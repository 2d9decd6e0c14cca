name: First aid kit
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/first-aid-kit.svg
system:
  description: <p>Dressings, splints and painkillers.</p>
  price: 100
  charges: { max: 3 }
  usage:
    spends: use
    cost: { actions: 1 }
    on: ally
    heals: { life: 1 }
    ends: bleeding
