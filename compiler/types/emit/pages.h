// Reference pages from schemas.
#pragma once

#include <map>
#include <string>

#include "types/schema.h"

namespace kiln {

/// Markdown by file name: a page for each schema file, the parent's too, and `README.md`, which
/// lists them. Types that neither content nor a dump can hold are left out.
std::map<std::string, std::string> emit_pages(const Schema& schema);

}  // namespace kiln
