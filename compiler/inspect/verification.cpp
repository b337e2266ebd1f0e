#include "inspect/verification.h"

namespace kiln {

Verification verify_packs(PackSet& packs, Diagnostics& diagnostics) {
  const auto passes = [&](const Status& status, const std::string& subject = "") {
    if (!status) {
      diagnostics.add(Code::invalid_pack, {}, subject + status.message());
    }
    return static_cast<bool>(status);
  };
  Verification result;
  for (const Pack& pack : packs.packs()) {
    result.bytes += pack.bytes().size();
    std::vector<const PackEntry*> scratch(pack.entries().size());
    passes(pack.verify_padding(scratch));
    for (const PackEntry& entry : pack.entries()) {
      result.blobs += entry.type == blob_entry_type ? 1 : 0;
      const std::string_view name = pack.name(entry);
      passes(pack.read(entry).status(),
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
