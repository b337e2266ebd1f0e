# Trees of entities that the game instantiates.
Types:
  EntityTemplate:
    Doc: One entity of a prefab or level, with all below it.
    Fields:
      Name: {Type: Optional<Text>, Doc: "The root's name; unset, the id. A child is named by its key."}
      Position: {Type: Vector3, Unit: m, Doc: Where it is within its parent.}
      Rotation: {Type: Vector3, Unit: degrees, Doc: "Its turn about X, then Y, then Z."}
      Scale: {Type: Vector3, Default: [1, 1, 1], Doc: Multiplies its size axis by axis.}
      Unit: {Type: Optional<Link<GameDataUnit>>, Contains: true, Doc: The unit that stands here.}
      Prefab:
        Type: Optional<Link<GameDataPrefab>>
        Contains: true
        Doc: The prefab that it is an instance of.
      Children: {Type: Map<EntityTemplate>, Doc: "The entities below it, by name."}

  GameDataPackedEntity:
    Doc: A tree of entities that can be instantiated.
    Definition: true
    Abstract: true
    Fields:
      Root: {Type: EntityTemplate, Required: true, Doc: The entity at its top.}

  GameDataPrefab:
    Doc: A reusable tree of entities, such as a character or a camp.
    Extends: GameDataPackedEntity
    Fields: {}

  GameDataLevel:
    Doc: The tree of entities that makes up one place in the game.
    Extends: GameDataPackedEntity
    Fields: {}
