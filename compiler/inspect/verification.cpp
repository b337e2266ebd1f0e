#include "inspect/verification.h"

#include <set>

namespace kiln {
namespace {

std::vector<std::string_view> missing_packs_of(const PackSet& packs) {
  std::set<std::string_view> names;
  const bool lacks_bases = packs.has_only_patches();
  for (const Pack& pack : packs.packs()) {
    if (lacks_bases) {
      names.insert(pack.base_name());
    }
    for (const PackEntry& entry : pack.entries()) {
      if (entry.type == need_entry_type && packs.locate(Id(entry.key)).entry == nullptr) {
        names.insert(packs.home_of(Id(entry.key)));
      }
    }
  }
  names.erase("");
  return {names.begin(), names.end()};
}

}  // namespace

Verification verify_packs(PackSet& packs, Diagnostics& diagnostics) {
  const auto passes = [&](const Status& status, const std::string& subject = "") {
    if (!status) {
      diagnostics.add(Code::invalid_pack, {}, subject + status.message());
    }
    return static_cast<bool>(status);
  };
  Verification result{.missing_packs = missing_packs_of(packs)};
  EntryBuffer buffer(system_allocator());
  for (const Pack& pack : packs.packs()) {
    result.bytes += pack.bytes().size();
    std::vector<const PackEntry*> scratch(pack.entries().size());
    passes(pack.verify_padding(scratch));
    for (const PackEntry& entry : pack.entries()) {
      result.blobs += entry.type == blob_entry_type ? 1 : 0;
      const std::string_view name = pack.name(entry);
      passes(pack.read(entry, &buffer).status(),
             (name.empty() ? fmt::format("the blob {:016x}", entry.key) : quote(name)) +
                 " is damaged: ");
    }
  }
  if (diagnostics.has_errors()) {
    return result;
  }
  const std::vector<std::string_view> ids = packs.ids();
  result.definitions = ids.size();
  for (const std::string_view id : ids) {
    passes(packs.catalog().verify_alone(id).status());
  }
  // Preparing follows the links, which is what finds loops.
  for (const std::string_view id : diagnostics.has_errors() ? std::span(ids).first(0) : ids) {
    const Status status = packs.catalog().prepare(id).status();
    if (status.code() == ErrorCode::not_found) {
      ++result.needing_other_packs;
    } else if (!passes(status)) {
      break;
    }
  }
  return result;
}

}  // namespace kiln
