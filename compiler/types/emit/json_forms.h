// The JSON Schema of each value that holds no others, as types/leaf_reader.h reads it. Schemas are
// composed as text, a line for each property, so that the committed file has readable diffs.
#pragma once

#include <string>
#include <vector>

#include "types/schema.h"

namespace kiln {

/// `parts` with `separator` between them.
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// A schema that accepts what any of `forms` does.
std::string any_of(const std::vector<std::string>& forms);

/// A reference to the entry `name` of `definitions`.
std::string reference_to(std::string_view name);

/// `schema`, which is an object, with `markdown` as its hover text.
std::string described(std::string_view markdown, std::string_view schema);

/// One of the names of `members`, each with its doc.
std::string name_form(const std::vector<const Member*>& members);

/// A value of `type`, which is no container, record or union.
std::string leaf_form(TypeRef type, const Range& range);

/// A vector of which only the parts `names` are written.
std::string short_vector_form(const std::vector<std::string_view>& names, const Range& range);

/// The entries of `definitions` that these forms and the directives refer to.
std::vector<std::pair<std::string, std::string>> shared_forms();

}  // namespace kiln
