# Sounds, as a host's mixer receives them.
Drafts: Internal
Types:
  SoundCategory:
    Doc: The group of the host's mixer in which a sound plays.
    Enum: [UI, Ambient, Music, Cutscene, Dialogue, Alert, Movement, Foley, Doodad, Combat, Message,
           Voice]

  SoundCodec:
    Doc: How the bytes of a baked sound are encoded.
    Enum:
      Pcm16: Signed 16-bit little-endian samples, interleaved by channel, with no header.
      Vorbis: A whole Ogg Vorbis file.
      Opus: A whole Ogg Opus file.
      Flac: A whole FLAC file.
      Mp3: A whole MP3 file.

  SoundStorage:
    Doc: Whether a compressed sound is decoded when it is baked. An uncompressed one is always PCM.
    Enum:
      Auto: Decoded if it lasts 5 seconds or less.
      Decoded: PCM, which costs space but no time to play.
      Compressed: The file's own bytes, for the host to stream.

  BakedSound:
    Doc: A sound that is ready to play or to stream.
    Fields:
      Seconds: {Type: Duration, Min: 0, Doc: How long it lasts.}
      Channels: {Type: UInt, Default: 1, Min: 1, Max: 8, Doc: How many channels it has.}
      SampleRate:
        {Type: UInt, Default: 48000, Min: 1000, Max: 384000, Unit: Hz, Doc: Frames a second.}
      Frames: {Type: UInt, Dump: false, Doc: How many samples each channel has.}
      LoopStart: {Type: UInt, Dump: false, Doc: The first frame of the part that repeats.}
      LoopEnd: {Type: UInt, Dump: false, Doc: The frame after the last one that repeats.}
      Codec: {Type: SoundCodec, Dump: false, Doc: How `Data` is encoded.}
      Data: {Type: Blob, Dump: false, Doc: "The samples, or the compressed file."}

  GameDataSound:
    Doc: A sound effect, a line of speech or a piece of music.
    Definition: true
    Fields:
      Asset: {Type: Asset, Doc: The sound file.}
      VolumeFactor: {Type: Float, Default: 1, Min: 0, Doc: Multiplies its amplitude.}
      FadeTime: {Type: Duration, Default: 0, Min: 0, Doc: How long it takes to fade in and out.}
      Category: {Type: SoundCategory, Default: Foley, Doc: The mixer group in which it plays.}
      Storage: {Type: SoundStorage, Default: Auto, Doc: Whether it is decoded when it is baked.}
      LoopStart: {Type: Optional<Duration>, Min: 0, Doc: "Where the part that repeats begins, in place of the file's own mark."}
      LoopEnd: {Type: Optional<Duration>, Min: 0, Doc: "Where the part that repeats ends, in place of the file's own mark."}
      LoopStartFrame: {Type: Optional<UInt>, Doc: LoopStart as the first frame that repeats.}
      LoopEndFrame: {Type: Optional<UInt>, Doc: LoopEnd as the frame after the last one that repeats.}
      Baked: {Type: Optional<BakedSound>, Baked: true, Doc: The samples.}
