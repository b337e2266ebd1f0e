// Advice on memory, which the system is free to ignore. Each range starts on a page.
#pragma once

#include <cstddef>
#include <span>

namespace kiln::system {

void prefer_huge_pages(std::span<std::byte> memory);
/// Gives back what reading a mapped file has taken. It stays readable.
void forget_pages(std::span<const std::byte> mapped);

}  // namespace kiln::system
