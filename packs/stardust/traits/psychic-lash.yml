name: Psychic Lash
type: stardustTrait
img: systems/stardust-pdb6/assets/stardust/samples/psychic-waves.svg
system:
  description: <p>You can push your own dread into another mind. It costs you, whether or not it lands.</p>
  usage:
    cost: { stress: 10 }
    roll: { subject: cha, dials: { effort: 4, needed: 2 } }
    on: targets
    deals: { stress: 20 }
