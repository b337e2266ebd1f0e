Added: {Type: GameDataActorSite}
Moved: {Type: GameDataActorSite, Scale: 2}
