// Encodes drafts: the plain, owning structs that are generated for records which code fills in.
#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "kiln/view.h"
#include "pack/record_writer.h"

namespace kiln {

template <class T>
concept RecordDraft = requires { T::block_size; };
template <class T>
concept ChoiceDraft = requires { T::case_numbers; };

/// Writes a value of a draft's member into its slot, and knows the size of that slot.
template <class T>
struct DraftSlot {
  static constexpr std::size_t size = RecordDraft<T> ? 4 : ChoiceDraft<T> ? 8 : sizeof(T);
  static void write(RecordWriter& out, std::size_t slot, const T& value);
};

/// Adds `draft` to the output as a record.
template <RecordDraft T>
void write_draft(RecordWriter& out, const T& draft) {
  const std::size_t block = out.begin_block(T::block_size);
  draft.each_field([&]<class Field>(std::size_t offset, const Field& field) {
    DraftSlot<Field>::write(out, block + offset, field);
  });
}

template <class T>
void DraftSlot<T>::write(RecordWriter& out, std::size_t slot, const T& value) {
  if constexpr (RecordDraft<T>) {
    out.point_at_end(slot);
    write_draft(out, value);
  } else if constexpr (ChoiceDraft<T>) {
    out.put(slot, T::case_numbers[value.held.index()]);
    const auto write_case = [&]<class Case>(const Case& held) {
      if constexpr (!std::is_same_v<Case, std::monostate>) {
        DraftSlot<Case>::write(out, out.begin_value(slot + 4, DraftSlot<Case>::size), held);
      }
    };
    std::visit(write_case, value.held);
  } else {
    out.put(slot, value);
  }
}

template <>
struct DraftSlot<bool> {
  static constexpr std::size_t size = 4;
  static void write(RecordWriter& out, std::size_t slot, bool value) {
    out.put(slot, static_cast<std::uint32_t>(value));
  }
};

template <>
struct DraftSlot<std::string> {
  static constexpr std::size_t size = 8;
  static void write(RecordWriter& out, std::size_t slot, const std::string& text) {
    out.put_text(slot, text);
  }
};

template <class T>
struct DraftSlot<Link<T>> {
  static constexpr std::size_t size = 16;
  static void write(RecordWriter& out, std::size_t slot, const Link<T>& link) {
    out.put_link(slot, link);
  }
};

template <class T>
struct DraftSlot<std::optional<T>> {
  static constexpr std::size_t size = 4;
  static void write(RecordWriter& out, std::size_t slot, const std::optional<T>& value) {
    if (value && is_enabled(*value)) {
      DraftSlot<T>::write(out, out.begin_value(slot, DraftSlot<T>::size), *value);
    }
  }
  /// A module that is switched off is stored as absent, as the compiler stores it.
  static bool is_enabled([[maybe_unused]] const T& value) {
    if constexpr (requires { value.enabled; }) {
      return value.enabled;
    }
    return true;
  }
};

/// An entry of a map.
template <class T>
struct DraftSlot<std::pair<std::string, T>> {
  static constexpr std::size_t size = 8 + DraftSlot<T>::size;
  static void write(RecordWriter& out, std::size_t slot, const std::pair<std::string, T>& entry) {
    out.put_text(slot, entry.first);
    DraftSlot<T>::write(out, slot + 8, entry.second);
  }
};

/// A list, map, curve or gradient.
template <class T>
struct DraftSlot<std::vector<T>> {
  static constexpr std::size_t size = 8;
  static void write(RecordWriter& out, std::size_t slot, const std::vector<T>& items) {
    std::size_t at = out.begin_items(slot, items.size(), DraftSlot<T>::size);
    for (const T& item : items) {
      DraftSlot<T>::write(out, at, item);
      at += DraftSlot<T>::size;
    }
  }
};

}  // namespace kiln
