#pragma once

namespace kiln {

struct Workshop {};

}  // namespace kiln
