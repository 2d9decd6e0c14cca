name: Shock baton
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/baton.svg
system:
  description: "<p>Wears a target down without wounding: it harms Stamina.</p>"
  price: 120
  attack:
    enabled: true
    skill: combat
    ranged: false
    harm: energy
    pool: stamina
