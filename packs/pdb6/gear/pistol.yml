name: Pistol
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/pistol-gun.svg
system:
  description: <p>Best at close range. Firing it in melee is a disadvantage.</p>
  price: 300
  attack:
    enabled: true
    skill: combat
    ranged: true
    optimal: { far: 20 }
    harm: physical
    pool: life
