# What the content may tell the game's code. `kiln check` holds it to these.
Types:
  Knight:
    Doc: Obeys the keys.
    Extends: Behaviour
    Fields:
      Speed: {Type: Float, Default: 4.5, Min: 0, Unit: m/s, Doc: How fast he runs.}
      Hearts: {Type: Int, Default: 5, Min: 1, Max: 20, Doc: The bites that he can take.}
      Reach: {Type: Float, Default: 2.1, Above: 0, Unit: m, Doc: How far his sword hits.}
      Recharge: {Type: Duration, Default: 1.5s, Min: 0, Doc: The time between two beams.}
  Slime:
    Doc: Hops at the knight, and bites.
    Extends: Behaviour
    Fields:
      Speed: {Type: Float, Default: 2.4, Min: 0, Unit: m/s, Doc: How fast it leaps in the first wave.}
      Health: {Type: Int, Default: 2, Min: 1, Doc: A sword takes one and a beam two.}
      Radius: {Type: Float, Default: 0.5, Above: 0, Unit: m, Doc: The room that it takes.}
      Score: {Type: Int, Default: 10, Min: 0, Max: 1000, Doc: What it is worth.}
  summon:
    Doc: Brings slimes from a pool to the edge of the arena.
    Extends: ActionArguments
    Fields:
      Prefab: {Type: Link<GameDataPrefab>, Doc: Which.}
      PerWave: {Type: Float, Default: 0, Min: 0, Max: 10, Doc: "How many more come with each wave, besides the one."}
