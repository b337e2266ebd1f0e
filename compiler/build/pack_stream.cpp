#include "build/pack_stream.h"

#include <zstd.h>

#include <algorithm>
#include <cstring>

#include "build/pack_content.h"
#include "check/workers.h"
#include "pack/decompression.h"
#include "pack/hash.h"
#include "source/system/pages.h"

namespace kiln {
namespace {

/// Below this, a frame and its hash cost about as much as compression saves.
constexpr std::uint64_t min_compressed_size = 128;
/// How much is read before it is compressed, on all threads, and written.
constexpr std::uint64_t batch_bytes = std::uint64_t{16} << 20U;
constexpr std::uint32_t levels_per_version = 100;

/// An entry on its way out.
struct Piece {
  PackIndexer::Row row;
  std::span<const std::byte> bytes;
  std::vector<std::byte> buffer;
  Codec codec = Codec::stored;
  bool is_final = false;
};

PackIndexer start_index(const PackDraft& draft) {
  PackIndexer indexer(system_allocator());
  if (const Status status = indexer.start(draft.items); !status) {
    const std::string message = fmt::format("cannot lay out a pack: {}", status.message());
    if (status.code() == ErrorCode::invalid_argument) {
      throw DamagedCache(message);  // Keys that clash were not checked in this run, but cached.
    }
    throw EnvironmentError(message);
  }
  return indexer;
}

/// Leaves the piece as it is unless a sixteenth is saved, since stored bytes are used in place.
void compress(Piece& piece, int level) {
  constexpr std::size_t hash_size = sizeof(std::uint64_t);
  const std::span<const std::byte> plain = piece.bytes;
  std::vector<std::byte> stored(hash_size + ZSTD_compressBound(plain.size()));
  const std::size_t frame_size = ZSTD_compress(&stored[hash_size], stored.size() - hash_size,
                                               plain.data(), plain.size(), level);
  if (ZSTD_isError(frame_size) != 0) {
    throw EnvironmentError(fmt::format("cannot compress: {}", ZSTD_getErrorName(frame_size)));
  }
  stored.resize(hash_size + frame_size);
  stored.resize(std::max<std::size_t>(stored.size(), plain.size() / max_expansion + 1));
  if (stored.size() <= plain.size() - plain.size() / 16) {
    const std::uint64_t hash = hash_bytes(std::span(stored).subspan(hash_size));
    std::memcpy(stored.data(), &hash, hash_size);
    piece.buffer = std::move(stored);
    piece.bytes = piece.buffer;
    piece.codec = Codec::zstd;
  }
}

class Streamer {
 public:
  Streamer(const PackDraft& draft, const Pack* donor, unsigned threads, PackSink& sink)
      : draft_(draft),
        donor_(donor != nullptr && donor->header().packer == draft.facts.packer ? donor : nullptr),
        indexer_(start_index(draft)),
        workers_(threads),
        sink_(sink) {}

  std::uint64_t run() {
    if (draft_.facts.packer == 0) {
      run_plain();
    } else {
      run_compressing();
    }
    return indexer_.size();
  }

 private:
  /// Every size is known, so the file is written in order.
  void run_plain() {
    std::vector<std::span<const std::byte>> paddings;
    paddings.reserve(indexer_.order().size());
    for (const PackIndexer::Row row : indexer_.order()) {
      const std::uint64_t size = draft_.sizes[row.item];
      paddings.push_back(indexer_.place(row, size, size, Codec::stored));
    }
    sink_.begin(0);
    sink_.append(indexer_.finish(draft_.facts));
    for (std::size_t at = 0; at < paddings.size(); ++at) {
      sink_.append(paddings[at]);
      sink_.append(fetch(indexer_.order()[at]).bytes);
      let_donor_go();
    }
    sink_.end({});
  }

  void run_compressing() {
    sink_.begin(indexer_.size());
    std::uint64_t waiting = 0;
    for (const PackIndexer::Row row : indexer_.order()) {
      batch_.push_back(fetch(row));
      waiting += draft_.sizes[row.item];
      if (waiting >= batch_bytes) {
        write_batch();
        waiting = 0;
      }
    }
    write_batch();
    sink_.end(indexer_.finish(draft_.facts));
  }

  /// Null unless the donor holds the item, undamaged.
  const PackEntry* donated(const PackItem& item, std::uint64_t size) const {
    const PackEntry* entry = donor_ != nullptr ? donor_->find(item.key) : nullptr;
    if (entry == nullptr || entry->hash != item.hash || entry->plain_size != size ||
        (entry->codec != Codec::stored && draft_.facts.packer == 0)) {
      return nullptr;
    }
    const bool is_sound = entry->codec == Codec::zstd ? is_intact_frame(donor_->stored(*entry))
                                                      : static_cast<bool>(donor_->read(*entry));
    return is_sound ? entry : nullptr;
  }

  Piece fetch(PackIndexer::Row row) {
    const PackItem& item = draft_.items[row.item];
    const std::uint64_t size = draft_.sizes[row.item];
    Piece piece{row, item.bytes};
    const bool is_ready = item.bytes.size() == size && draft_.facts.packer == 0;
    if (const PackEntry* entry = is_ready ? nullptr : donated(item, size)) {
      borrowed_ += size;
      return {row, donor_->stored(*entry), {}, entry->codec, true};
    }
    if (item.bytes.size() != size) {
      piece.bytes = draft_.read(row.item, piece.buffer);
    }
    // Schemas and pins stay plain, since they are read before there is anywhere to decompress to.
    const bool is_content = item.type == blob_entry_type || item.type >= first_definition_type;
    piece.is_final = !is_content || size < min_compressed_size || size > max_decompressed_size;
    return piece;
  }

  void write_batch() {
    if (!std::ranges::all_of(batch_, &Piece::is_final)) {
      Diagnostics none;
      workers_.run(batch_.size(), 1, none, [&](std::size_t at, Arena&, Diagnostics&) {
        if (!batch_[at].is_final) {
          compress(batch_[at], static_cast<int>(draft_.facts.packer % levels_per_version));
        }
      });
    }
    for (const Piece& piece : batch_) {
      const std::uint64_t plain_size = draft_.sizes[piece.row.item];
      sink_.append(indexer_.place(piece.row, piece.bytes.size(), plain_size, piece.codec));
      sink_.append(piece.bytes);
    }
    batch_.clear();
    let_donor_go();
  }

  void let_donor_go() {
    if (borrowed_ >= batch_bytes) {
      system::forget_pages(donor_->bytes());
      borrowed_ = 0;
    }
  }

  const PackDraft& draft_;
  const Pack* donor_;
  PackIndexer indexer_;
  Workers workers_;
  PackSink& sink_;
  std::vector<Piece> batch_;
  std::uint64_t borrowed_ = 0;  ///< From the donor, since its pages were last let go.
};

}  // namespace

void PackDraft::add(const PackItem& item, std::uint64_t size) {
  items.push_back(item);
  sizes.push_back(size);
}

void PackDraft::add_note(std::uint64_t key, std::uint32_t type, std::string_view name) {
  add({key, type, name, {}, hash_bytes({})}, 0);
}

std::uint64_t PackDraft::hash() const {
  std::uint64_t sum = hash_words(pack_format_version, facts.flags, facts.packer, facts.base);
  for (const PackItem& item : items) {
    // Any other name follows from its key.
    const std::uint64_t name = item.type == need_entry_type ? Id(item.name).hash : 0;
    sum += hash_words(item.key, item.type, item.hash, item.source_hash, name);
  }
  return sum;
}

std::uint64_t PackDraft::plain_size() const {
  PackIndexer indexer = start_index(*this);
  for (const PackIndexer::Row row : indexer.order()) {
    indexer.place(row, sizes[row.item], sizes[row.item], Codec::stored);
  }
  return indexer.size();
}

std::uint32_t packer_of(int zstd_level) {
  return zstd_level == 0 ? 0 : ZSTD_versionNumber() * levels_per_version + zstd_level;
}

std::uint64_t stream_pack(const PackDraft& draft, const Pack* donor, unsigned threads,
                          PackSink& sink) {
  return Streamer(draft, donor, threads, sink).run();
}

}  // namespace kiln
