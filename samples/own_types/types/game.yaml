Types:
  Rarity:
    Doc: How often an item drops.
    Enum: [Common, Rare, Epic]

  Item:
    Doc: Something that a hero can carry.
    Definition: true
    Fields:
      Rarity: {Type: Rarity, Doc: How often it drops.}
      Weight: {Type: Float, Default: 1, Min: 0, Unit: kg, Doc: What it adds to the load.}
      Glow: {Type: Optional<Link<GameDataActor>>, Doc: Plays while it lies on the ground.}

  Drop:
    Doc: What a monster may leave behind.
    Main: Item
    Fields:
      Item: {Type: Link<Item>, Doc: The item.}
      Count: {Type: UInt, Default: 1, Min: 1, Doc: How many of it.}

  Monster:
    Doc: A unit that fights back. It spawns like any other.
    Extends: GameDataUnit
    Fields:
      Health: {Type: Int, Default: 100, Min: 1, Doc: The damage that it can take.}
      Loot: {Type: List<Drop>, Doc: What it leaves behind.}
