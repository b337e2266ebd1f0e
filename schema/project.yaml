Views: None
Types:
  PackRule:
    Doc: What goes into one pack. All that its definitions link to comes too, unless another pack includes it.
    Fields:
      Include:
        Type: List<Text>
        Doc: Files whose definitions belong here. `*` matches within a name, and `**` across folders.
      Roots: {Type: List<Text>, Doc: Ids of definitions that belong here.}

  DiagnosticLevel:
    Doc: How much a diagnostic matters.
    Enum: {error: It fails the build., warning: It is only printed., "off": It is not reported.}

  ProjectFile:
    Doc: The settings in kiln.yaml.
    Fields:
      Name: {Type: Text, Default: content, Doc: The name of the pack when `Packs` is not written.}
      Sources: {Type: List<Asset>, Default: [/], Doc: The folders and files that hold content.}
      Schemas: {Type: List<Asset>, Doc: The files that declare the game's own types.}
      Packs: {Type: Map<PackRule>, Doc: The packs to write. Without it everything goes into one.}
      Diagnostics: {Type: Map<DiagnosticLevel>, Doc: The level of each diagnostic code that is not to have its usual one.}
