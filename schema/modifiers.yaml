# Actors that draw nothing themselves, and change the actor that they are attached to.
Types:
  GameDataActorHostModifier:
    Doc: Changes its host, the model that it is attached to.
    Extends: GameDataActor
    Abstract: true
    Fields: {}

  ColorMixer:
    Doc: A colour that is mixed with others as a weighted average.
    Main: Value
    Fields:
      Value: {Type: Color, Doc: The colour. Its parts may exceed 1.}
      Weight: {Type: Float, Default: 1, Min: 0, Doc: "Its share, against the others' weights."}

  RepeatDuration:
    Doc: A length of time to repeat for.
    Main: Duration
    Fields:
      Duration: {Type: Duration, Required: true, Above: 0, Doc: How long it goes on.}

  RepeatBehavior:
    Doc: How often an animation repeats. With AutoReverse, there and back is one repetition.
    Union:
      Count: {Type: Float, Inline: true, Doc: That many times.}
      Time: {Type: RepeatDuration, Inline: true, Doc: "For that long, such as `3s`."}
      Forever: {Doc: Until it is destroyed.}

  GameDataActorHighlight:
    Doc: Animates its host's colour, as for a selection or a hit.
    Extends: GameDataActorHostModifier
    Fields:
      From: {Type: Optional<ColorMixer>, Doc: "The first colour; unset, the host's present one."}
      To: {Type: ColorMixer, Doc: The last colour.}
      Duration: {Type: Duration, Default: 1, Min: 0, Doc: How long it takes from one to the other.}
      AutoReverse: {Type: Bool, Doc: It goes back again once it has reached To.}
      RepeatBehavior: {Type: RepeatBehavior, Default: 1, Above: 0, Doc: How often it plays.}
      Weight: {Type: Float, Default: 1, Min: 0, Doc: "Multiplies the weights of From and To. Below 1, the host's own colour shows through."}

  MaterialPriority:
    Doc: Which of a host's material actors shows. Priority1 is the lowest.
    Enum: [Priority1, Priority2, Priority3, Priority4, Priority5]

  MaterialPropertyAnimation:
    Doc: A number of a material that changes. The intro runs forward, and the outro back.
    Fields:
      PropertyName: {Type: Text, Required: true, Doc: Its name for the host's shader.}
      StartValue: {Type: Float, Doc: Its value before the intro and after the outro.}
      EndValue: {Type: Float, Default: 1, Doc: Its value between them.}

  GameDataActorMaterial:
    Doc: Draws its host with another material.
    Extends: GameDataActorHostModifier
    Fields:
      Material: {Type: Optional<Link<GameDataMaterial>>, Doc: What the host is drawn with.}
      Priority: {Type: MaterialPriority, Default: Priority1, Doc: The highest on a host shows.}
      AutoPlay: {Type: Bool, Default: true, Doc: Its intro starts when it is created.}
      PropertyAnimations: {Type: List<MaterialPropertyAnimation>, Doc: The numbers that change.}
      IntroDuration: {Type: Duration, Min: 0, Doc: How long they take to reach their EndValue.}
      OutroDuration: {Type: Duration, Min: 0, Doc: How long they take to go back.}
      ForceOneShot: {Type: Bool, Doc: The outro follows the intro at once.}
      KillOnFinish: {Type: Bool, Doc: It is destroyed once the outro has ended.}

  GameDataActorAction:
    Doc: Says where on its host an action begins and where it lands.
    Extends: GameDataActorHostModifier
    Fields:
      LaunchSocket: {Type: Optional<Text>, Doc: The host's socket where it begins.}
      ImpactSocket: {Type: Optional<Text>, Doc: The host's socket where it lands.}
