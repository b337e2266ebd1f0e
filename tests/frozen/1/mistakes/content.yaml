Site: {Type: GameDataActorSite, Scal: 2}
