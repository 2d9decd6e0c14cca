name: Field Rations
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/canned-fish.svg
system:
  usage: { spends: itself }
  description: <p>A day's food. Nobody asks for seconds.</p>
  price: 5
  modifiers: []
