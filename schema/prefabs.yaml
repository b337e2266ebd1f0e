# Trees of entities that the game instantiates.
Types:
  EntityKind:
    Doc: The transform that an entity has.
    Enum:
      Entity: None.
      Entity2D: A place in the XY plane, a turn about Z, and a scale along X and Y.
      Entity3D: A place, a turn and a scale in space.

  EntityOverride:
    Doc: What an instance changes in one entity of its prefab. Whatever is unset is kept.
    Fields:
      Position: {Type: Optional<Vector3>, Short: [X, Y, 0], Unit: m, Doc: Where it is within its parent.}
      Rotation:
        Type: Optional<Vector3>
        Short: [0, 0, Z]
        Unit: degrees
        Doc: Its turn about X, then Y, then Z.
      Orientation: {Type: Optional<Vector4>, Doc: "Its turn as a unit quaternion, in place of `Rotation`."}
      Scale: {Type: Optional<Vector3>, Short: [X, Y, 1], Doc: Multiplies its size axis by axis.}
      Unit: {Type: Optional<Link<GameDataUnit>>, Contains: true, Doc: The unit that stands here.}
      Scope: {Type: Optional<Link<GameDataPlayable>>, Contains: true, Doc: The actor or scope that plays here.}
      Properties: {Type: Map<PropertyValue>, Doc: "Its values, by name."}
      Behaviours:
        Type: Map<BehaviourSettings>
        CheckedAs: Behaviour
        Layered: true
        Doc: Its behaviours by type, each with its settings.
      Children: {Type: Map<EntityTemplate>, Doc: "The entities that are added below it, by name."}

  EntityTemplate:
    Doc: One entity of a prefab or level, with all below it.
    Extends: EntityOverride
    Fields:
      Name: {Type: Optional<Text>, Doc: "The root's name; unset, the id. A child is named by its key."}
      Kind: {Type: Optional<EntityKind>, Doc: "Unset, that of its prefab's root, or else `Entity3D`."}
      Prefab:
        Type: Optional<Link<GameDataPrefab>>
        Contains: true
        Doc: The prefab that it is an instance of.
      Overrides:
        Type: Map<EntityOverride>
        Doc: Changes to the entities of its prefab, by their path from the root, as in `Arm/Hand`.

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
