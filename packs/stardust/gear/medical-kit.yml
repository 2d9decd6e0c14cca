name: Medical Kit
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/first-aid-kit.svg
system:
  description: <p>Dressings, sealant and a scanner that mostly agrees with itself.</p>
  price: 200
  modifiers:
    - id: m1
      affects: pool
      value: 1
      scope: skill
      subject: First Aid
  charges: { max: 5 }
  usage:
    spends: use
    roll: { subject: int, aid: First Aid }
    on: ally
    heals: { strain: 5 }
