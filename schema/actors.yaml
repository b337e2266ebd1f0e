Types:
  ParentRemovalProcedure:
    Doc: What an actor does when the thing that it is attached to goes.
    Enum:
      Default: A unit's own model stays to play its death; any other actor is removed.
      Remove: It ends along with its parent.
      Detach: It stays where it is, leaves its scope and plays on.

  MiniMapIcon:
    Doc: The pictures that stand for something on the game's minimap.
    Main: Icon
    Fields:
      Icon: {Type: Optional<Link<GameDataTexture>>, Doc: Drawn upright.}
      IconRotated: {Type: Optional<Link<GameDataTexture>>, Doc: Drawn turned to where it faces.}
      IconEnemy: {Type: Optional<Link<GameDataTexture>>, Doc: Stands in for Icon to enemies.}
      IconEnemyRotated:
        Type: Optional<Link<GameDataTexture>>
        Doc: Stands in for IconRotated to enemies.
      IconSelfRotated:
        Type: Optional<Link<GameDataTexture>>
        Doc: Stands in for IconRotated to its own player.
      ZIndex: {Type: Int, Doc: Higher icons cover lower ones.}

  GameDataPlayable:
    Doc: An actor or a scope. Either can be played as a transient.
    Definition: true
    Abstract: true
    Fields: {}

  GameDataActor:
    Doc: Something that is seen or heard, attached to a scope or to another actor.
    Extends: GameDataPlayable
    Abstract: true
    Fields:
      IsTransient: {Type: Bool, Doc: It is destroyed once it has finished playing.}
      Socket: {Type: Optional<Text>, Doc: The socket of the host's model that it follows.}
      Offset:
        Type: Optional<Vector3>
        Unit: m
        Doc: Its position from the socket, scaled by the parent.
      Rotation:
        Type: Optional<Vector3>
        Unit: degrees
        Doc: Its turn about X, then Y, then Z.
      InheritRotation: {Type: Bool, Default: true, Doc: It turns with its parent.}
      InheritScale: {Type: Bool, Doc: It takes its parent's scale.}
      AutoScale:
        Type: Bool
        Default: true
        Doc: It is fitted to its scope's volume or radius, and takes the scope's scale.
      Scale: {Type: Optional<Float>, Min: 0, Doc: Multiplies its size on every axis.}
      ScaleVector: {Type: Optional<Vector3>, Doc: Multiplies its size axis by axis.}
      AttachForwardOnce:
        Type: Bool
        Doc: It is placed once, when it is created, and does not follow its parent.
      MiniMapIcon: {Type: Optional<MiniMapIcon>, Doc: How it shows on the minimap.}
      ParentRemovalProcedure:
        Type: ParentRemovalProcedure
        Default: Default
        Doc: What it does when its parent goes.

  GameDataActorModel:
    Doc: Shows a model, and plays its birth, stand and death animations.
    Extends: GameDataActor
    Fields:
      Model: {Type: Optional<Link<GameDataModel>>, Doc: What it shows.}

  GameDataActorAdditionModel:
    Doc: Shows a second model, such as a cloak, that its host's skeleton moves and places.
    Extends: GameDataActor
    Fields:
      Model: {Type: Optional<Link<GameDataModel>>, Doc: What it shows; made on the host's skeleton.}
      CullHostMesh: {Type: Bool, Doc: The host's own meshes are hidden while it shows.}

  GameDataActorParticle:
    Doc: Plays a particle effect.
    Extends: GameDataActor
    Fields:
      Particle: {Type: Optional<Link<GameDataParticle>>, Doc: The effect.}
      AutoPlay: {Type: Bool, Default: true, Doc: It starts when it is created.}
      Fade: {Type: Bool, Doc: "When it is stopped, its particles live out their lives."}
      PlaySpeed: {Type: Optional<Float>, Min: 0, Max: 100, Doc: Multiplies the effect's time.}
      CreationFilterLevel:
        Type: Int
        Default: 1
        Doc: The lowest quality level at which it is created.
      ForceOneShot: {Type: Bool, Doc: Systems that loop play only once.}
      KillOnFinish: {Type: Bool, Doc: It is destroyed once the effect has ended.}

  WeightedSound:
    Doc: One of the sounds that an actor may pick.
    Main: Link
    Fields:
      Link: {Type: Optional<Link<GameDataSound>>, Doc: The sound; null for silence.}
      Weight: {Type: Float, Default: 1, Min: 0, Doc: "Its chance, against the others' weights."}

  SoundPlayMode:
    Doc: How an actor picks among its sounds.
    Enum:
      Random: By weight.
      Sequential: Each play of the definition takes the next one in the list.

  GameDataActorSound:
    Doc: Plays a sound.
    Extends: GameDataActor
    Refused:
      Fade: a sound fades as the `FadeTime` of its GameDataSound says
    Fields:
      Sound: {Type: List<WeightedSound>, Doc: The sounds that it picks from.}
      PlayMode: {Type: SoundPlayMode, Default: Random, Doc: How it picks.}
      AutoPlay: {Type: Bool, Default: true, Doc: It starts when it is created.}
      LoopCount:
        Type: Optional<UInt>
        When: {ForceOneShot: [false]}
        Doc: How many times it plays; null for ever.
      Is2D: {Type: Bool, Doc: It is equally loud at any distance.}
      RolloffFactor:
        Type: Float
        Default: 4
        Min: 0
        Max: 1000
        When: {Is2D: [false]}
        Doc: How steeply it fades with distance.
      CutoffDistance:
        Type: Float
        Default: 500
        Above: 0
        Unit: m
        When: {Is2D: [false]}
        Doc: How far away it falls silent.
      MaxInstanceCount:
        Type: Optional<UInt>
        Min: 1
        Doc: How many of it may play at once. Any more do not play.
      MaxAudibleCount:
        Type: Optional<UInt>
        Min: 1
        Doc: How many of it may be heard at once. Any more play silently.
      ForceOneShot: {Type: Bool, Doc: "It plays once, whatever LoopCount says."}
      KillOnFinish: {Type: Bool, Doc: It is destroyed once the sound has ended.}

  GameDataActorSite:
    Doc: An invisible place for other actors to attach to.
    Extends: GameDataActor
    Fields: {}

  GameDataActorScope:
    Doc: A group of actors that begin and end together.
    Extends: GameDataPlayable
    Fields:
      ActorArray:
        Type: List<Link<GameDataActor>>
        Contains: true
        Doc: Created with the scope.
      ImpactActors: {Type: List<Link<GameDataActor>>, Doc: Played once at each impact.}
      IgnoreTerrainHeight:
        Type: Bool
        Doc: It keeps the height that it is given, and is not set on the host's terrain.
