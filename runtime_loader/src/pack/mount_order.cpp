#include "pack/mount_order.h"

#include <algorithm>
#include <utility>

#include "pack/hash.h"

namespace kiln {

MountOrder::Layer* MountOrder::free_patch_for(const Layer& base) {
  Layer* first = nullptr;
  for (Layer& layer : layers_) {
    const Pack& pack = layer.mount->pack();
    if (pack.is_patch() && !layer.has_base && pack.header().base == base.mount->pack().build() &&
        (first == nullptr || layer.mount->serial < first->mount->serial)) {
      first = &layer;
    }
  }
  return first;
}

void MountOrder::settle() {
  std::sort(layers_.begin(), layers_.end(), [](const Layer& a, const Layer& b) {
    return std::pair(a.mount->priority, a.mount->serial) >
           std::pair(b.mount->priority, b.mount->serial);
  });
  // Chains grow from whole packs, so patches that name one another as bases form none.
  for (Layer& whole : layers_) {
    for (Layer* last = whole.mount->pack().is_patch() ? nullptr : &whole; last != nullptr;) {
      Layer* patch = free_patch_for(*last);
      last->has_base = true;
      last->patch = patch;
      if (patch != nullptr) {
        patch->has_base = true;
      }
      last = patch;
    }
  }
}

Status MountOrder::check_bases() const {
  for (const Layer& layer : layers_) {
    if (layer.has_base) {
      continue;
    }
    const Pack& patch = layer.mount->pack();
    const bool is_taken = std::any_of(layers_.begin(), layers_.end(), [&](const Layer& other) {
      return other.has_base && other.mount->pack().build() == patch.header().base;
    });
    return failure(ErrorCode::invalid_state, "the patch %s is for one build of %s, which %s",
                   layer.mount->label().text, Quoted(patch.base_name()).text,
                   is_taken ? "has another patch already"
                            : "must be mounted first and stay: no other build will do");
  }
  return {};
}

const PackEntry* MountOrder::visible_entry(const Layer& layer, std::uint64_t key) {
  const PackEntry* entry = layer.mount->pack().find(key);
  for (const Layer* patch = layer.patch; entry != nullptr && patch != nullptr;
       patch = patch->patch) {
    entry = patch->mount->pack().find(key) == nullptr ? entry : nullptr;
  }
  return entry;
}

Located MountOrder::locate(std::uint64_t key) const {
  for (const Layer& layer : layers_) {
    const PackEntry* entry = visible_entry(layer, key);
    if (entry != nullptr && (entry->is_definition() || entry->type == blob_entry_type)) {
      return {layer.mount, entry};
    }
  }
  return {};
}

std::string_view MountOrder::home_of(std::uint64_t key) const {
  for (const Layer& layer : layers_) {
    const PackEntry* entry = visible_entry(layer, key);
    if (entry != nullptr && entry->type == need_entry_type) {
      return layer.mount->pack().name(*entry);
    }
  }
  return {};
}

bool MountOrder::has_file_named(std::string_view pack) const {
  return std::any_of(layers_.begin(), layers_.end(), [&](const Layer& layer) {
    const std::string_view file = layer.mount->file_name();
    return file.starts_with(pack) && file.substr(pack.size()) == ".kpak";
  });
}

std::string_view MountOrder::missing_pack() const {
  for (const Layer& layer : layers_) {
    for (const PackEntry& entry : layer.mount->pack().entries()) {
      if (entry.type == need_entry_type && locate(entry.key).entry == nullptr &&
          visible_entry(layer, entry.key) != nullptr &&
          !has_file_named(layer.mount->pack().name(entry))) {
        return layer.mount->pack().name(entry);
      }
    }
  }
  return {};
}

std::uint64_t MountOrder::fingerprint() const {
  std::uint64_t sum = 0;
  for (const Layer& layer : layers_) {
    for (const PackEntry& entry : layer.mount->pack().entries()) {
      if (!entry.is_definition() || entry.source_hash == 0) {
        continue;
      }
      if (locate(entry.key).mount == layer.mount) {
        sum += hash_words(entry.key, entry.type, entry.source_hash);
      }
    }
  }
  return sum;
}

std::size_t MountOrder::entry_count() const {
  std::size_t count = 0;
  for (const Layer& layer : layers_) {
    count += layer.mount->pack().entries().size();
  }
  return count;
}

}  // namespace kiln
