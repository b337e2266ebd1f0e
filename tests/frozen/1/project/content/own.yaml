Sword:
  Type: Weapon
  Rarity: Rare
  Weight: 3
  Sharp: true
  Serial: 0x123456789
  Reload: 1500ms
  Grip: [1, 2]
  Tip: {X: 3, Y: 4, Z: 5}
  Plane: [6, 7, 8, 9]
  Tint: "#ff000000"
  Icon: /assets/spark.png
  Falloff: [[0, 1], [1, 0.5]]
  Heat: [[0, Black], [1, White]]
  Traits: [Cursed, Stolen]
  Price: {Barter: Coin}
  Glyphs: [ash, {Rune: oak, Power: 9}]
  Bonuses: {fire: 1.5, ice: 2}
  Trail: BigSparks
  Extra: 12
Ogre: {Type: Monster, Model: Squire, Health: 500, Loot: [Coin, Sword]}
