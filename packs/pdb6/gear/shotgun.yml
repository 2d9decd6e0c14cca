name: Shotgun
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/sawed-off-shotgun.svg
system:
  description: <p>Best at close to middle range; any farther is a disadvantage.</p>
  price: 450
  attack:
    enabled: true
    skill: combat
    ranged: true
    optimal: { far: 16 }
    harm: physical
    pool: life
