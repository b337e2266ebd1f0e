#include "prefabs/subtree_writer.h"

#include <algorithm>

#include "kiln/content/prefabs.h"
#include "kiln/prefabs.h"
#include "memory/failure.h"
#include "pack/catalog.h"
#include "prefabs/blueprint.h"
#include "prefabs/blueprint_builder.h"
#include "prefabs/record_block.h"
#include "scene/lifecycle.h"

namespace kiln {
namespace {

/// The size of a map's entry whose value is a record.
constexpr std::size_t record_entry_size = 12;

content::EntityKind packed_kind(EntityKind kind) {
  return kind == EntityKind::plain    ? content::EntityKind::entity
         : kind == EntityKind::planar ? content::EntityKind::entity_2d
                                      : content::EntityKind::entity_3d;
}

class SubtreeWriter {
 public:
  SubtreeWriter(Scene& scene, RecordWriter& out) : scene_(scene), tree_(scene.tree), out_(out) {}

  Status write(Entity root) {
    // A prefab's record is a block for each type from its most basic down.
    const RecordBlock packed = begin_blocks(content::GameDataPackedEntity::layout_type);
    const RecordBlock prefab(out_, content::GameDataPrefab::layout_type);
    write_entity(packed["Root"], root, 0);
    return !status_ ? status_ : out_.failed() ? out_of_memory() : Status();
  }

 private:
  RecordBlock begin_blocks(const layout::Type& type) {
    if (type.base != nullptr) {
      begin_blocks(*type.base);
    }
    return {out_, type};
  }

  template <class T>
  void write_optional(std::size_t slot, const T& value) {
    out_.put(out_.begin_value(slot, sizeof value), value);
  }

  void write_entity(std::size_t slot, Entity entity, std::uint32_t depth) {
    if (depth > Prefabs::max_packed_depth) {
      status_ = failure(ErrorCode::limit_exceeded,
                        "%s lies more than %u below the root, too deep to be packed",
                        Quoted(tree_.name(entity)).text, Prefabs::max_packed_depth);
      return;
    }
    line_[depth] = entity;
    out_.point_at_end(slot);
    const RecordBlock base(out_, content::EntityOverride::layout_type);
    const RecordBlock own(out_, content::EntityTemplate::layout_type);
    const EntityState& state = *tree_.state(entity);
    if (state.kind != EntityKind::plain) {
      const Transform& local = *tree_.local(entity);
      write_optional(base["Position"], local.position);
      write_optional(base["Orientation"], local.rotation);
      write_optional(base["Scale"], local.scale);
    }
    if (state.plan != nullptr && state.plan->unit) {
      out_.put_link(out_.begin_value(base["Unit"], 16), state.plan->unit);
    }
    if (state.plan != nullptr && state.plan->scope) {
      out_.put_link(out_.begin_value(base["Scope"], 16), state.plan->scope);
    }
    const auto owner_depth = std::find(line_, line_ + depth, state.owner) - line_;
    write_map(base["Properties"], property_entry_size, [&](auto visit) {
      visit_properties(entity, {}, visit);
      if (owner_depth > 0) {
        visit(packed_owner_name,
              [&](std::size_t value) { write_property(out_, value, depth - owner_depth); });
      }
    });
    write_behaviours(base["Behaviours"], entity);
    write_children(base["Children"], entity, depth);
    if (depth == 0) {
      out_.put_text(out_.begin_value(own["Name"], 8), tree_.name(entity));
    }
    write_optional(own["Kind"], packed_kind(state.kind));
  }

  /// Writes a map of what `each(visit)` gives, as `visit(key, write_value)`.
  template <class Each>
  void write_map(std::size_t slot, std::size_t entry_size, Each each) {
    std::size_t count = 0;
    each([&](std::string_view /*key*/, auto /*write_value*/) { ++count; });
    std::size_t at = out_.begin_items(slot, count, entry_size);
    each([&](std::string_view key, auto write_value) {
      out_.put_text(at, key);
      write_value(at + 8);
      at += entry_size;
    });
  }

  void write_children(std::size_t slot, Entity parent, std::uint32_t depth) {
    write_map(slot, record_entry_size, [&](auto visit) {
      for (Entity child = tree_.first_child(parent); child; child = tree_.next_sibling(child)) {
        const std::span<const Entity> saved(line_, depth + 1);
        if (std::ranges::find(saved, tree_.state(child)->owner) != saved.end() &&
            !tree_.is_queued(child)) {
          visit(tree_.name(child),
                [&](std::size_t value) { write_entity(value, child, depth + 1); });
        }
      }
    });
  }

  void write_behaviours(std::size_t slot, Entity entity) {
    write_map(slot, record_entry_size, [&](auto visit) {
      for (const BehaviourRecord* record = tree_.state(entity)->behaviours; record != nullptr;
           record = record->next) {
        visit(Behaviours::name(*record), [&](std::size_t value) {
          out_.point_at_end(value);
          const RecordBlock settings(out_, content::BehaviourSettings::layout_type);
          write_map(settings["Values"], property_entry_size, [&](auto visit_field) {
            visit_properties(entity, Behaviours::name(*record), visit_field);
          });
        });
      }
    });
  }

  /// Gives `write_map` the fields of one behaviour; or with none, all the other properties.
  template <class Visit>
  void visit_properties(Entity entity, std::string_view behaviour, Visit visit) {
    tree_.properties().each(entity.index, [&](const NamedProperty& property) {
      const std::string_view prefix = property.name.substr(0, property.name.find('.'));
      if (!behaviour.empty() && prefix != behaviour) {
        return;
      }
      const bool is_field =
          prefix != property.name && find_behaviour(scene_, entity, prefix) != nullptr;
      if (!is_own_name(property.name) && (is_field ? prefix : std::string_view()) == behaviour) {
        visit(property.name.substr(is_field ? prefix.size() + 1 : 0),
              [&](std::size_t value) { write_value(value, entity, property); });
      }
    });
  }

  void write_value(std::size_t slot, Entity entity, const NamedProperty& property) {
    const Property* copied = tree_.properties().find(entity.index, {property.name, "/", ""});
    if (copied == nullptr || *copied != property.value) {
      write_property(out_, slot, named(property));
      return;
    }
    out_.put(slot, content::PropertyValue::Case::copy);
    out_.point_at_end(out_.begin_value(slot + 4, 4));
    const RecordBlock copy(out_, content::PropertyCopy::layout_type);
    out_.put_link(copy["Link"], named(property).value_or(Id()));
    write_map(copy["Fields"], property_entry_size, [&](auto visit) {
      tree_.properties().each(entity.index, [&](const NamedProperty& part) {
        const std::size_t start = property.name.size() + 1;
        if (part.name.size() > start && part.name.starts_with(property.name) &&
            part.name[start - 1] == '/') {
          visit(part.name.substr(start),
                [&](std::size_t value) { write_property(out_, value, named(part)); });
        }
      });
    });
  }

  /// A pack spells out its links, though the game may have given only the hash.
  Property named(const NamedProperty& property) {
    const std::optional<Id> link = property.value.as<Id>();
    if (!link || Id(link->name) == *link) {
      return property.value;
    }
    if (!*link) {
      return {};
    }
    const Result<Definition> target = scene_.catalog.prepare(*link);
    if (!target) {
      status_ = failure(target.code(), "the link in %s cannot be packed: %s",
                        Quoted(property.name).text, target.message());
    }
    return target.value_or({}).id;
  }

  Scene& scene_;
  EntityTree& tree_;
  RecordWriter& out_;
  Entity line_[Prefabs::max_packed_depth + 1];  ///< The entity being written, and those above it.
  Status status_;
};

}  // namespace

Status write_subtree(Scene& scene, Entity root, RecordWriter& out) {
  if (Status status = scene.tree.check_changeable(root); !status) {
    return status;
  }
  return SubtreeWriter(scene, out).write(root);
}

}  // namespace kiln
