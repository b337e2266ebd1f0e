# Images, and the materials that say how a host draws with them.
Drafts: Internal
Types:
  TextureFormat:
    Doc: How the pixels of a baked texture are stored.
    Enum:
      RGBA8: Four bytes a pixel, red first.
      BC1: Eight bytes a block of 4 by 4 pixels, with no alpha. Also known as DXT1.
      BC3: Sixteen bytes a block of 4 by 4 pixels, with alpha. Also known as DXT5.
      BC4: Eight bytes a block of 4 by 4 pixels, with red alone.
      BC5: Sixteen bytes a block of 4 by 4 pixels, with red and green alone.
      RGBA16F: Four little-endian half floats a pixel, red first. Always linear.
      ASTC4x4: Sixteen bytes a block of 4 by 4 pixels, in ASTC's LDR profile.
      ASTC6x6: Sixteen bytes a block of 6 by 6 pixels, in ASTC's LDR profile.
      ASTC8x8: Sixteen bytes a block of 8 by 8 pixels, in ASTC's LDR profile.
      R8: One byte a pixel, with red alone.

  TextureCompression:
    Doc: The formats that a platform gives to textures that name none.
    Enum:
      BC: BC1, BC3, BC4 or BC5, as suits each texture.
      ASTC4x4: ASTC at 8 bits a pixel.
      ASTC6x6: ASTC at 3.6 bits a pixel, and at 8 for normal maps.
      ASTC8x8: ASTC at 2 bits a pixel, and at 8 for normal maps.
      None: RGBA8.

  TextureUsage:
    Doc: Which of an image's channels matter, and what they hold.
    Enum:
      General: All four, as `ColorSpace` says.
      NormalMap: A unit vector. Its X and Y are in red and green, and a shader works out Z.
      Mask: Linear data in red alone, such as height or occlusion.

  TextureOverride:
    Doc: What one platform changes about a texture.
    Fields:
      Format: {Type: Optional<TextureFormat>, Doc: Replaces the texture's `Format`.}
      MaxSize:
        Type: Optional<UInt>
        Min: 1
        Max: 16384
        Unit: px
        Doc: Replaces the texture's `MaxSize` and the platform's `MaxTextureSize`.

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
        Doc: Unset, the platform chooses one that suits the image.
      Usage: {Type: TextureUsage, Default: General, Doc: Which channels matter.}
      ColorSpace:
        {Type: ColorSpace, Default: Srgb, When: {Usage: [General]}, Doc: What the channels mean.}
      AlphaCutoff:
        Type: Optional<Float>
        Above: 0
        Max: 1
        When: {Usage: [General]}
        Doc: For a cut-out, the least alpha that is drawn. Every level then covers as much as the image.
      MaxSize:
        Type: Optional<UInt>
        Min: 1
        Max: 16384
        Unit: px
        Doc: The image is halved until no side is longer than this, or than the platform allows.
      Platforms: {Type: Map<TextureOverride>, Doc: "What differs on each platform, by its name."}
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
