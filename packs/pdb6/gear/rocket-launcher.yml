name: Rocket launcher
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/missile-launcher.svg
system:
  usage: { spends: ammunition, ammunition: Rocket }
  description: <p>Loud and awkward. It needs the Heavy weapons proficiency.</p>
  price: 2000
  proficiency: Heavy weapons
  attack:
    enabled: true
    skill: combat
    ranged: true
    optimal: { near: 10, far: 150 }
    blast: 4
    harm: physical
    pool: life
