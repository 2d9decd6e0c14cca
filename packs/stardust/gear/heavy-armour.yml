name: Heavy Armour
type: stardustGear
img: systems/stardust-pdb6/assets/stardust/samples/chest-armor.svg
system:
  description: "<p>Full plates: safe, slow and loud.</p>"
  price: 2500
  modifiers:
    - id: m1
      affects: strainCap
      value: 30
      scope: always
      subject: ""
    - id: m2
      affects: pool
      value: -1
      scope: group
      subject: athletics
    - id: m3
      affects: effort
      value: 1
      scope: skill
      subject: Stealth
    - id: m4
      affects: harmTaken
      value: -1
      scope: always
      subject: ""
    - id: m5
      affects: strainTaken
      value: -6
      scope: always
      subject: ""
