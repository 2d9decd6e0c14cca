name: Grenade
type: pdbGear
img: systems/stardust-pdb6/assets/pdb6/samples/grenade.svg
system:
  usage: { spends: itself }
  description: <p>Thrown at one target, it catches everyone near them, friends included.</p>
  price: 60
  quantity: 3
  attack:
    enabled: true
    skill: combat
    ranged: true
    optimal: { far: 20 }
    blast: 4
    harm: physical
    pool: life
