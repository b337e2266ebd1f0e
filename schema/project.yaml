Views: None
Types:
  PackRule:
    Doc: What goes into one pack. What its definitions link to comes too, unless another pack names or reaches it.
    Fields:
      Include:
        Type: List<Text>
        Doc: Files whose definitions belong here. `*` matches within a name, and `**` across folders.
      Roots: {Type: List<Text>, Doc: Ids of definitions that belong here.}
      Compression: {Type: Optional<PackCompression>, Doc: "How its entries are stored; unset, as the project's are."}

  PackCompression:
    Doc: How a pack's entries are stored.
    Enum:
      None: "As they are, so that the game reads them in place."
      Zstd: Each is compressed by itself, and decompressed when it is prepared.

  DiagnosticLevel:
    Doc: How much a diagnostic matters.
    Enum: {error: It fails the build., warning: It is only printed., "off": It is not reported.}

  Budgets:
    Doc: The most that packed content may cost. An unset budget is no limit.
    Fields:
      Triangles: {Type: Optional<UInt>, Doc: The triangles of one model at full detail.}
      TextureSize: {Type: Optional<UInt>, Unit: px, Doc: "The longer side of a texture, or of an image in a model."}
      LiveParticles: {Type: Optional<UInt>, Doc: The particles that one instance of an effect can hold.}
      PackBytes: {Type: Optional<Text>, Doc: "The size of one pack before compression: a number of bytes, or like `64MiB` or `1.5GB`."}

  PlatformRule:
    Doc: How content is baked for one kind of device. What is unset is as on the built-in platform of that name, or on `desktop`.
    Fields:
      TextureCompression: {Type: Optional<TextureCompression>, Doc: The formats of textures that name none.}
      MaxTextureSize: {Type: Optional<UInt>, Min: 1, Max: 16384, Unit: px, Doc: Larger textures are halved until they fit.}

  SnapshotRule:
    Doc: How `kiln snapshot` records some definitions. What is unset stays as the rules before it say.
    Fields:
      Ids: {Type: List<Text>, Doc: "The ids that it is for, in which `*` and `?` are wildcards. Without any, it is for all."}
      Skip: {Type: Optional<Bool>, Doc: They have no snapshots.}
      Times: {Type: Optional<List<Duration>>, Min: 0, Max: 600, Doc: "When their state is recorded; at first 0.25, 1 and 3 s. With none, they are not played."}
      Seed: {Type: Optional<UInt>, Doc: The seed of all random numbers; at first 0.}
      Velocity: {Type: Optional<Vector3>, Min: -100000, Max: 100000, Unit: m/s, Doc: How they move.}
      StopAt: {Type: Optional<Duration>, Min: 0, Max: 600, Doc: When they are ended gracefully.}
      Conditions: {Type: Map<Duration>, Min: 0, Max: 600, Doc: When each of a sequence's conditions becomes true.}
      Source: {Type: Optional<Text>, Doc: The id of a prefab or unit that is spawned to be a sequence's source.}
      SourceEntity: {Type: Optional<Text>, Doc: "The path of the source within `Source`, if it is not the root."}
      Picture: {Type: Optional<Bool>, Doc: "Whether they have pictures. If no rule says, those have one that had one."}
      PictureTime: {Type: Optional<Duration>, Min: 0, Max: 600, Doc: When the picture is taken; at first the moment that shows most.}
      PictureWidth: {Type: Optional<UInt>, Min: 32, Max: 2048, Unit: px, Doc: At first 256. The height is three quarters of it.}

  SnapshotSettings:
    Doc: The golden-file tests of the project's content.
    Fields:
      Folder: {Type: Asset, Default: /snapshots, Doc: Where the snapshots are kept. It may hold nothing else.}
      Rules: {Type: List<SnapshotRule>, Doc: Each changes what those before it say.}

  ProjectFile:
    Doc: The settings in kiln.yaml.
    Fields:
      Name: {Type: Text, Default: content, Doc: "The name of the manifest, and of the pack when `Packs` is not written."}
      Sources: {Type: List<Asset>, Default: [/], Doc: The folders and files that hold content.}
      Schemas: {Type: List<Asset>, Doc: The files that declare the game's own types.}
      Budgets: {Type: Budgets, Doc: "Limits on triangles, textures, particles and packs."}
      Packs: {Type: Map<PackRule>, Doc: The packs to write. Without it everything goes into one.}
      SharedPack: {Type: Text, Default: shared, Doc: The pack for what several packs reach and none holds. It may be one of `Packs`.}
      Compression: {Type: PackCompression, Doc: How the entries of packs are stored.}
      CompressionLevel: {Type: UInt, Default: 9, Min: 1, Max: 19, Doc: Higher levels of zstd give smaller packs and slower builds.}
      Platforms: {Type: Map<PlatformRule>, Doc: "What `--platform` can name, besides `desktop` and `mobile`, and changes to those."}
      Diagnostics: {Type: Map<DiagnosticLevel>, Doc: The level of each diagnostic code that is not to have its usual one.}
      Snapshots: {Type: SnapshotSettings, Doc: What `kiln snapshot` records.}
