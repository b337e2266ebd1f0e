# Images, and the materials that say how a host draws with them.
Drafts: Internal
Types:
  TextureFormat:
    Doc: How the pixels of a baked texture are stored.
    Enum:
      RGBA8: Four bytes a pixel, red first.
      BC1: Eight bytes a block of 4 by 4 pixels, with no alpha. Also known as DXT1.
      BC3: Sixteen bytes a block of 4 by 4 pixels, with alpha. Also known as DXT5.

  ColorSpace:
    Doc: What a texture's red, green and blue mean. Alpha is always linear.
    Enum:
      Srgb: Colours, as a paint program shows them.
      Linear: Other data, such as a mask or roughness.

  TextureWrap:
    Doc: What lies beyond a texture's edge.
    Enum:
      Repeat: The texture again.
      Clamp: The colour of the edge.
      Mirror: The texture, reflected.

  TextureFilter:
    Doc: How a texture is sampled between its pixels.
    Enum:
      Linear: Smoothly.
      Nearest: In sharp squares, for pixel art.

  TextureLevel:
    Doc: One mip level, as a range of its texture's `Pixels`.
    Fields:
      Width: {Type: UInt, Default: 1, Min: 1, Max: 16384, Unit: px, Doc: The level's width.}
      Height: {Type: UInt, Default: 1, Min: 1, Max: 16384, Unit: px, Doc: The level's height.}
      Offset: {Type: UInt, Unit: bytes, Doc: Where it starts; a multiple of 16.}
      Size: {Type: UInt, Unit: bytes, Doc: "Its length. Rows run from the top, with no padding."}

  BakedTexture:
    Doc: An image that is ready to upload, with straight alpha.
    Fields:
      Width: {Type: UInt, Default: 1, Min: 1, Max: 16384, Unit: px, Doc: The largest level's width.}
      Height:
        {Type: UInt, Default: 1, Min: 1, Max: 16384, Unit: px, Doc: The largest level's height.}
      Mips: {Type: UInt, Default: 1, Min: 1, Max: 15, Doc: How many levels there are.}
      Format: {Type: TextureFormat, Doc: How the pixels are stored.}
      ColorSpace: {Type: ColorSpace, Dump: false, Doc: What the channels mean.}
      Levels: {Type: List<TextureLevel>, Dump: false, Doc: "The levels, largest first."}
      Pixels: {Type: Blob, Dump: false, Doc: The bytes of all levels.}

  GameDataTexture:
    Doc: An image.
    Definition: true
    Fields:
      Asset: {Type: Asset, Doc: The image file.}
      Format:
        Type: Optional<TextureFormat>
        Doc: Unset, it is BC1, or BC3 with alpha, or RGBA8 if a side is no multiple of 4.
      ColorSpace: {Type: ColorSpace, Default: Srgb, Doc: What the channels mean.}
      GenerateMips: {Type: Bool, Default: true, Doc: Whether to add every level down to one pixel.}
      Wrap: {Type: TextureWrap, Default: Repeat, Doc: What the host samples beyond the edge.}
      Filter: {Type: TextureFilter, Default: Linear, Doc: How the host samples between pixels.}
      Baked: {Type: Optional<BakedTexture>, Baked: true, Doc: The pixels.}

  BlendMode:
    Doc: How a surface combines with what lies behind it.
    Enum:
      Opaque: It hides what is behind, and alpha is ignored.
      Cutout: It is opaque where alpha reaches `AlphaCutoff`, and absent elsewhere.
      Alpha: It covers what is behind in proportion to alpha.
      Premultiplied: Its colour is added, and what is behind is dimmed by alpha.
      Additive: Its colour times alpha is added.
      Multiply: It darkens what is behind.

  GameDataMaterial:
    Doc: How the host draws a surface or a particle.
    Definition: true
    Fields:
      Texture: {Type: Optional<Link<GameDataTexture>>, Doc: "The image; unset, plain white."}
      Color: {Type: Color, Doc: Multiplies the texture.}
      Blend: {Type: BlendMode, Default: Alpha, Doc: How it combines with what lies behind.}
      AlphaCutoff:
        Type: Float
        Default: 0.5
        Min: 0
        Max: 1
        When: {Blend: [Cutout]}
        Doc: The least alpha that is drawn.
      Lit: {Type: Bool, Default: false, Doc: Whether lights shade it.}
      DoubleSided: {Type: Bool, Default: true, Doc: Whether back faces are drawn too.}
      Shader: {Type: Text, Doc: "Names a shader of the host's own; empty for its usual one."}
      Properties: {Type: Map<Float>, Doc: "Numbers for that shader, by name."}
