Wisp:
  Type: Monster
  Name: Marsh wisp                # a field of GameDataUnit
  ActorArray: [Shimmer]
  Health: 30
  Loot: [Ember, {Item: Coin, Count: 12}]

Coin: {Type: Item, Weight: 0.01}
Ember: {Type: Item, Rarity: Rare, Weight: 0.2, Glow: Shimmer}

Shimmer: {Type: GameDataActorParticle, Particle: Motes}
Motes:
  Type: GameDataParticle
  Systems:
    motes: {StartLifetime: 2s, StartSpeed: 0.3, StartSize: 0.05, Emission: {RateOverTime: 20}}
