# Fonts, and text that stands in the world.
Drafts: Internal
Types:
  CharacterRange:
    Doc: A run of Unicode code points, such as 0x20 to 0x7e.
    Fields:
      First: {Type: UInt, Required: true, Max: 1114111, NotAbove: Last, Doc: The first of them.}
      Last: {Type: UInt, Required: true, Max: 1114111, Doc: The last of them.}

  Glyph:
    Doc: How to draw one character. Lengths are in ems from the pen on the baseline, with +Y up.
    Fields:
      Character: {Type: UInt, Max: 1114111, Doc: Its Unicode code point.}
      Advance: {Type: Float, Unit: em, Doc: How far the pen then moves to the right.}
      Left: {Type: Float, Unit: em, Doc: The left edge of its quad.}
      Top: {Type: Float, Unit: em, Doc: The top edge of its quad.}
      X: {Type: UInt, Max: 16384, Unit: px, Doc: The left edge of its image in the atlas.}
      Y: {Type: UInt, Max: 16384, Unit: px, Doc: "The top edge of its image, from the atlas's top."}
      Width: {Type: UInt, Max: 16384, Unit: px, Doc: The width of its image; 0 if it has no ink.}
      Height: {Type: UInt, Max: 16384, Unit: px, Doc: The height of its image; 0 if it has no ink.}

  KerningPair:
    Doc: Two characters that stand closer or further apart than their advances say.
    Fields:
      First: {Type: UInt, Max: 1114111, Doc: The code point on the left.}
      Second: {Type: UInt, Max: 1114111, Doc: The code point on the right.}
      Advance: {Type: Float, Unit: em, Doc: What to add to the first one's advance.}

  BakedFont:
    Doc: A signed distance field of each character, and what it takes to lay them out.
    Fields:
      GlyphCount: {Type: UInt, Doc: How many characters it has.}
      KerningCount: {Type: UInt, Doc: How many kerning pairs it has.}
      Ascent: {Type: Float, Unit: em, Doc: How far a line reaches above its baseline.}
      Descent: {Type: Float, Unit: em, Doc: How far a line reaches below its baseline.}
      LineHeight: {Type: Float, Default: 1, Above: 0, Unit: em, Doc: From baseline to baseline.}
      Atlas:
        Type: BakedTexture
        Doc: "One `R8` level. The outline lies at 0.5, and the inside above it."
      Glyphs: {Type: List<Glyph>, Dump: false, Doc: In order of character.}
      MissingGlyph: {Type: Glyph, Dump: false, Doc: What to draw for any other character.}
      Kerning: {Type: List<KerningPair>, Dump: false, Doc: "In order of `First`, then `Second`."}

  GameDataFont:
    Doc: A typeface.
    Definition: true
    Fields:
      Asset: {Type: Optional<Asset>, Doc: "The TTF or OTF file; unset, the default typefaces."}
      Fallbacks: {Type: List<Asset>, Doc: "Font files, tried in order for a character that it lacks."}
      DefaultFallbacks:
        Type: Bool
        Default: true
        Doc: Whether the default typefaces are tried after all of those.
      Characters:
        Type: Text
        Doc: Characters that the game may show with it. Kiln adds those of the texts that use it.
      CharacterRanges:
        Type: List<CharacterRange>
        Default: [{First: 0x20, Last: 0x7e}]
        Doc: Further characters that the game may show with it.
      PixelsPerEm:
        {Type: UInt, Default: 48, Min: 8, Max: 256, Unit: px, Doc: The size of an em in the atlas.}
      Spread:
        Type: UInt
        Default: 4
        Min: 1
        Max: 64
        Unit: px
        Doc: How far from the outline the distance field reaches 0 and 1.
      Baked: {Type: Optional<BakedFont>, Baked: true, Doc: The glyphs.}

  BakedText:
    Doc: What Kiln chose for a text.
    Fields:
      Font: {Type: Link<GameDataFont>, Doc: "Its `Font`, or else the project's default one."}

  TextHorizontalAlignment:
    Doc: Which side of each line stands at the actor's position.
    Enum: [Left, Center, Right]

  TextVerticalAlignment:
    Doc: Which side of the whole text stands at the actor's position.
    Enum: [Top, Center, Bottom]

  GameDataActorText:
    Doc: Shows text in the world.
    Extends: GameDataActor
    Fields:
      Font: {Type: Optional<Link<GameDataFont>>, Doc: "The typeface; unset, the default one."}
      FontSize: {Type: Float, Default: 50, Above: 0, Unit: cm, Doc: The height of an em.}
      Text: {Type: Text, Default: 你好，星火, Doc: What it says until the game sets another text.}
      Color: {Type: Color, Default: Black, Doc: The colour of its glyphs.}
      WrapWidth:
        Type: Optional<Float>
        Above: 0
        Unit: cm
        Doc: The width at which lines break; unset, they never do.
      HorizontalAlignment: {Type: TextHorizontalAlignment, Default: Center, Doc: How lines align.}
      VerticalAlignment: {Type: TextVerticalAlignment, Default: Center, Doc: How the whole aligns.}
      Baked: {Type: Optional<BakedText>, Baked: true, Doc: The font to draw with.}
