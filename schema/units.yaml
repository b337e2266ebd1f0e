Types:
  UnitFilter:
    Doc: The classes that a game sorts its units into.
    Flags: [Unit, Hero, Structure, Item, Missile, Ground, Air]

  GameDataUnit:
    Doc: A thing in the game world, with a model and the actors that go with it.
    Definition: true
    Fields:
      Name: {Type: Text, Doc: What players call it; for the game to read.}
      Model: {Type: Optional<Link<GameDataModel>>, Doc: "Its body, which has the sockets."}
      ActorArray:
        Type: List<Link<GameDataActor>>
        Contains: true
        Doc: Created with the unit.
      ImpactActors: {Type: List<Link<GameDataActor>>, Doc: Played once at each impact.}
      ScaleVector: {Type: Optional<Vector3>, Doc: Multiplies its size axis by axis.}
      Rotation:
        Type: Optional<Vector3>
        Unit: degrees
        Doc: Its turn from its entity, about X, then Y, then Z.
      MiniMapIcon: {Type: Optional<MiniMapIcon>, Doc: How it shows on the minimap.}
      DeathRemovalDelay:
        Type: Duration
        Min: 0
        Doc: The least time that it stays once it is killed.
      Filter: {Type: UnitFilter, Doc: Its classes; for the game to read.}
