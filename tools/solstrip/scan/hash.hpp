#pragma once

#include <llvm/Support/xxhash.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace solstrip {

inline std::uint64_t hashText(std::string_view text) {
    return llvm::xxh3_64bits(llvm::StringRef(text));
}

template <class... Words> std::uint64_t hashWords(Words... words) {
    const std::array<std::uint64_t, sizeof...(Words)> all{static_cast<std::uint64_t>(words)...};
    return llvm::xxh3_64bits({reinterpret_cast<const std::uint8_t*>(all.data()), sizeof all});
}

} // namespace solstrip
