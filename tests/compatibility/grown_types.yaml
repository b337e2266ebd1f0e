# tests/frozen/1/project/types.yaml a release later.
Types:
  Rarity: {Enum: [Junk, Common, Rare]}                  # a new value, before the others
  Traits: {Flags: [Cursed, Heavy, Stolen]}
  Glyph:
    Main: Rune
    Fields:
      Glows: {Type: Bool, Default: true}                # a new field of a nested record
      Rune: Text
      Power: {Type: Int, Default: 3, Min: 0}
  Price:
    Union:
      Coins: {Type: UInt, Inline: true}
      Barter: {Type: Link<Item>}
      Free: {}
  Item:
    Definition: true
    Fields:
      Lore: {Type: Text, Default: unknown}              # a new field of a base
      Rarity: {Type: Rarity, Default: Common}
      Weight: {Type: Float, Default: 1, Min: 0, Unit: kg}
  Weapon:
    Extends: Item
    Fields:
      Reach: {Type: List<Float>, Default: [1, 2]}       # a new field
      Sharp: Bool
      Serial: Int64
      Reload: Duration
      Grip: Vector2
      Tip: Vector3
      Plane: Vector4
      Tint: Color
      Icon: Asset
      Falloff: Curve
      Heat: Gradient
      Traits: Traits
      Price: Price
      Glyphs: List<Glyph>
      Bonuses: Map<Float>
      Trail: Optional<Link<GameDataActor>>
      Extra: PropertyValue
  Monster:
    Extends: GameDataUnit
    Fields:
      Health: {Type: Int, Default: 100, Min: 1}
      Loot: List<Link<Item>>
  Patrol:
    Extends: Behaviour
    Fields:
      Speed: {Type: Float, Default: 1}
      Route: {Type: Text, Default: north}
