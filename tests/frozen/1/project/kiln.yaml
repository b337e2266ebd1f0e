Name: game
Sources: [content]
Schemas: [types.yaml]
Budgets: {Triangles: 1000, TextureSize: 64, LiveParticles: 100000, PackBytes: 1MiB}
Platforms: {handheld: {MaxTextureSize: 8}}
Snapshots:
  Rules:
    - {Skip: true}
    - {Ids: [Hero, OpenChest, Squire], Skip: false, Times: [0.5], Seed: 7}
