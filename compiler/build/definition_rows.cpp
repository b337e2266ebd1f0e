#include "build/definition_rows.h"

#include "build/archive.h"
#include "check/ids.h"
#include "kiln/content/models.h"
#include "kiln/id.h"
#include "pack/generated/motion.h"
#include "rules/facts.h"

namespace kiln {
namespace {

/// What moves things, and nothing that is only seen or heard.
std::vector<std::uint64_t> blobs_for_server(const SourceDefinition& definition,
                                            const PackDefinition& packed) {
  std::vector<std::uint64_t> kept;
  if (definition.is_a("GameDataParticle")) {
    std::ranges::transform(packed.blobs, std::back_inserter(kept), &PackBlob::hash);
  } else if (definition.is_a("GameDataModel")) {
    const auto model = content::GameDataModel(packed.record.data()).baked();
    for (const content::MotionClip clip : model.value_or(content::BakedModel()).motion().clips()) {
      kept.push_back(clip.keys().hash);
    }
  }
  return kept;
}

std::span<const std::uint64_t> packed_links(const SourceDefinition& definition, Arena& arena) {
  const std::span<std::uint64_t> links = arena.make_array<std::uint64_t>(definition.links.size());
  std::size_t count = 0;
  for (const LinkUse& link : definition.links) {
    if (!link.switched_off) {
      links[count++] = Id(link.value->text()).hash;
    }
  }
  return links.first(count);
}

}  // namespace

PackDefinition describe_for_packs(const SourceDefinition& definition,
                                  const CompiledDefinition& compiled, bool server, Arena& arena) {
  PackDefinition packed{.id = definition.id,
                        .key = Id(definition.id).hash,
                        .is_template = definition.is_abstract,
                        .record_size = static_cast<std::uint32_t>(compiled.record.size()),
                        .record = compiled.record,
                        .hash = compiled.hash,
                        .source_hash = compiled.fields_hash,
                        .links = packed_links(definition, arena)};
  if (definition.type != nullptr) {
    packed.type = definition.type->id;
    packed.has_own_type = !definition.type->file->builtin;
  }
  if (!compiled.bake) {
    return packed;
  }
  const std::span<PackBlob> blobs = arena.make_array<PackBlob>(compiled.bake->blobs.size());
  std::ranges::transform(compiled.bake->blobs, blobs.begin(), [](const BakedBlob& blob) {
    return PackBlob{blob.hash, blob.size};
  });
  packed.blobs = blobs;
  if (server && !packed.record.empty()) {
    packed.server_blobs = arena.copy<std::uint64_t>(blobs_for_server(definition, packed));
  }
  for (const BakeInput& input : compiled.bake->inputs) {
    if (!input.path.starts_with('/')) {
      packed.source_hash = hash_number(input.fingerprint, packed.source_hash);
    }
  }
  return packed;
}

IndexedDefinition describe_for_index(const SourceDefinition& definition,
                                     const CompiledDefinition& compiled, Arena& arena) {
  thread_local std::vector<std::uint64_t> uses;
  uses.clear();
  add_uses(definition, uses);
  const std::span<IndexedLink> links = arena.make_array<IndexedLink>(definition.links.size());
  std::ranges::transform(definition.links, links.begin(), [](const LinkUse& link) {
    return IndexedLink{Id(link.value->text()).hash, link.member->type.named->id,
                       link.member->contains && !link.switched_off ? 1U : 0U};
  });
  IndexedDefinition row{.folded = folded_hash(definition.id),
                        .begin = definition.key->span.begin,
                        .end = definition.key->span.end,
                        .parent = definition.parent != nullptr ? Id(definition.parent->id).hash : 0,
                        .links = links,
                        .uses = arena.copy<std::uint64_t>(uses),
                        .place = compiled.place,
                        .fields_hash = compiled.fields_hash};
  // A game's own type may name a file that no baker reads.
  if (definition.is_packable()) {
    for (const std::string_view path : definition.assets) {
      row.inputs.push_back({path});
    }
  }
  if (const BakeOutcome* bake = compiled.bake.get()) {
    // A blob that was not made has no hash. The same size from the same files is likely the same.
    row.estimate_key = row.estimated_bytes = bake->estimated_bytes;
    for (const BakeInput& input : bake->inputs) {
      row.inputs.push_back({input.path, input.on_disk});
      row.estimate_key = hash_number(input.fingerprint, row.estimate_key);
    }
  }
  return row;
}

void add_uses(const SourceDefinition& definition, std::vector<std::uint64_t>& keys) {
  if (const Node* parent = definition.body->find("Extends")) {
    keys.push_back(Id(parent->text).hash);
  }
  for (const LinkUse& link : definition.links) {
    if (rules_look_through(*definition.type, *link.member->type.named)) {
      keys.push_back(Id(link.value->text()).hash);
    }
  }
}

}  // namespace kiln
