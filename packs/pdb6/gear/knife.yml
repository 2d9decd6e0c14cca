name: Knife
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/bowie-knife.svg
system:
  description: <p>A tool first, a weapon when it has to be.</p>
  price: 20
  attack:
    enabled: true
    skill: combat
    ranged: false
    harm: physical
    pool: life
